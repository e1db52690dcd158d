import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import type { ProductOffer } from '#shared/commerce/products/api';
import { endOfValidity, isRenewable } from '#shared/commerce/products/validity';
import { DAY } from '#shared/time';
import { useNextExpiry } from '@/lib/access';
import { serverTime } from '@/lib/config';
import { useMe } from '@/lib/me';
import { useHoldings } from './queries';

/** How a student stands to a product. It chooses what to offer, and the checkout decides. */
export function useStanding() {
  const [me, holdings = []] = [useMe().data, useHoldings().data];
  // Renders again when something ends.
  useNextExpiry();
  return ({ id, courseIds, validity, seatsLeft }: ProductOffer) => {
    const now = serverTime();
    const own = holdings.find(({ productId }) => productId === id);
    const from = isRenewable(validity) ? Math.max(now, own?.until ?? 0) : now;
    const end = Math.min(FOR_LIFE, endOfValidity(validity, from));
    const isPart = (held: (typeof holdings)[number]) =>
      held.courseIds.length < courseIds.length && held.courseIds.every((each) => courseIds.includes(each));
    return {
      isRenewal: !!own,
      heldUntil: own && own.until > now ? own.until : undefined,
      addsNothing: courseIds.every((each) => (me?.courses?.[each] ?? 0) > end - DAY),
      // A renewal takes no seat.
      isSoldOut: seatsLeft === 0 && own?.source !== 'order',
      isUpgrade: holdings.some((held) => held.source === 'order' && held.until > now && isPart(held)),
    };
  };
}
