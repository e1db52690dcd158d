import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { Pricing } from '#shared/commerce/orders/api';
import { type CheckoutEnding, resultPath } from '#shared/commerce/orders/checkout';
import { api } from '@/lib/api';
import type { Basket } from './queries';
import { loadCheckout, type PaymentMethod, openCheckout } from './razorpay';
import { clearRequestId, storedRequestId } from './stored-basket';

/** The outcome that the browser saw, which the result page uses until the server has confirmed it. */
export interface ClientCheckoutResult {
  paid?: boolean;
  ending?: CheckoutEnding;
}

export interface Payment {
  basket: Basket;
  /** The pricing shown to the student. */
  pricing: Pricing;
  method: PaymentMethod;
  inThisTab: boolean;
  next?: string;
}

/** In session storage, since the redirect back from a bank carries only the order id. */
const notesKey = (orderId: string) => `order-${orderId}`;

export const readStoredOrder = (orderId: string) =>
  JSON.parse(sessionStorage.getItem(notesKey(orderId)) ?? '{}') as { next?: string; legalName?: string };

async function pay({
  basket,
  pricing: {
    plan,
    quote: { total },
  },
  method,
  inThisTab,
  next,
}: Payment): Promise<{ id: string } & ClientCheckoutResult> {
  if (total > 0) await loadCheckout();
  const {
    orderId: id,
    checkout,
    callbackUrl,
  } = await api.orders.createOrder({
    ...basket,
    requestId: storedRequestId(),
    expected: {
      total,
      months: plan.months,
      coins: plan.coins,
      validity: plan.validity,
      courseIds: plan.courseIds,
    },
  });
  clearRequestId();
  sessionStorage.setItem(notesKey(id), JSON.stringify({ next, legalName: basket.legalName }));
  if (!checkout) return { id };

  const outcome = await openCheckout(checkout, { method, callbackUrl: inThisTab ? callbackUrl : undefined });
  // Notifying the server only saves time. If it fails, the webhook or the result page's polling settles it.
  const told =
    'proof' in outcome
      ? api.orders.confirmPayment({ ...outcome.proof, id })
      : api.orders.reportCheckout({ id, ...outcome });
  await told.catch(() => undefined);
  return 'proof' in outcome ? { id, paid: true } : { id, ...outcome };
}

export function usePay() {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: pay,
    onSuccess: ({ id, ...seen }) => navigate(resultPath(id), { replace: true, state: seen }),
  });
}
