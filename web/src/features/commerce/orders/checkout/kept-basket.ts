import type { Basket } from './queries';

// In session storage, since returning from the Address step creates a new history entry, with no state.
const KEY = 'basket';

interface Kept {
  userId?: string;
  basket: Basket;
}

export const keepBasket = (kept: Kept) => sessionStorage.setItem(KEY, JSON.stringify(kept));

/** The coupon and the GSTIN that this student has applied to this plan, and not yet paid with. */
export function recallBasket(userId: string | undefined, planId: string) {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Kept | null;
  return kept?.userId === userId && kept?.basket.planId === planId ? kept.basket : undefined;
}

export const forgetBasket = () => sessionStorage.removeItem(KEY);

const REQUEST_KEY = 'order-request';

/**
 * An idempotency key that survives reloads until the server responds, so a free order is not placed twice.
 */
export function keptRequestId() {
  const id = sessionStorage.getItem(REQUEST_KEY) ?? crypto.randomUUID();
  sessionStorage.setItem(REQUEST_KEY, id);
  return id;
}

export const forgetRequestId = () => sessionStorage.removeItem(REQUEST_KEY);
