import type { Basket } from './queries';

// In the tab's storage, since the way back from the Address step is a new entry of the history, with no state.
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

/** The same until the server has answered, even over a reload, so that a free order is not placed twice. */
export function keptRequestId() {
  const id = sessionStorage.getItem(REQUEST_KEY) ?? crypto.randomUUID();
  sessionStorage.setItem(REQUEST_KEY, id);
  return id;
}

export const forgetRequestId = () => sessionStorage.removeItem(REQUEST_KEY);
