import { useRef } from 'react';
import { hasCode } from '@/lib/api-error';

/** Reuses one id until a gift is confirmed, so that a retry after a lost response grants nothing twice. */
export function useIdempotentGift() {
  const giftId = useRef<string>(undefined);
  return async (give: (giftId: string) => Promise<unknown>) => {
    await give((giftId.current ??= crypto.randomUUID())).catch((error: unknown) => {
      if (hasCode(error, 'already_given')) giftId.current = undefined;
      throw error;
    });
    giftId.current = undefined;
  };
}
