import { useRef } from 'react';
import { hasCode } from '@/lib/api-error';

/** Sends a gift under one id until that is known to have arrived, so that trying again after a lost reply gives nothing twice. */
export function useGiving() {
  const giftId = useRef<string>(undefined);
  return async (give: (giftId: string) => Promise<unknown>) => {
    await give((giftId.current ??= crypto.randomUUID())).catch((error: unknown) => {
      if (hasCode(error, 'already_given')) giftId.current = undefined;
      throw error;
    });
    giftId.current = undefined;
  };
}
