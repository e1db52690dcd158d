import type { Basket } from './queries';

// In session storage, since returning from the Address step creates a new history entry, with no state.
const KEY = 'basket';

interface StoredBasket {
  userId?: string;
  basket: Basket;
}

export const storeBasket = (kept: StoredBasket) => sessionStorage.setItem(KEY, JSON.stringify(kept));

/** The coupon and the GSTIN that this student has applied to this plan, and not yet paid with. */
export function readStoredBasket(userId: string | undefined, planId: string) {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as StoredBasket | null;
  return kept?.userId === userId && kept?.basket.planId === planId ? kept.basket : undefined;
}

export const clearStoredBasket = () => sessionStorage.removeItem(KEY);

const REQUEST_KEY = 'order-request';

/**
 * An idempotency key that survives reloads until the server responds, so a free order is not placed twice.
 */
export function storedRequestId() {
  const id = sessionStorage.getItem(REQUEST_KEY) ?? crypto.randomUUID();
  sessionStorage.setItem(REQUEST_KEY, id);
  return id;
}

export const clearRequestId = () => sessionStorage.removeItem(REQUEST_KEY);
