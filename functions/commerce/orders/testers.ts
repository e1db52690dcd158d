import { ordersApi } from '#shared/commerce/orders/api';
import { TESTERS_ONLY } from '#shared/commerce/orders/checkout';
import type { Testers } from '#shared/config';
import { findProfile } from '../../accounts/account';
import type { Caller } from '../../platform/caller';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { setting } from '../../platform/runtime';
import { keyMode } from './razorpay/payment';

class TestersOnly extends ApiError {
  constructor() {
    super(403, 'testers_only', TESTERS_ONLY);
  }
}

/** Anyone can pay with Razorpay's test cards, so with test keys only staff and listed testers may buy. */
async function mayPay({ id, heldRoles }: Caller) {
  const testers = JSON.parse(setting('TESTERS')) as Testers;
  const hasTestKeys = !!setting('RAZORPAY_KEY_ID') && keyMode() === 'test';
  if (!hasTestKeys || testers === 'everyone' || heldRoles.length > 0) return true;
  const { email, phone } = (await findProfile(id)) ?? {};
  return testers.some((tester) => tester === email || tester === phone);
}

export async function requireMayPay(user: Caller) {
  if (!(await mayPay(user))) throw new TestersOnly();
}

export const getCheckoutAccess = handle(ordersApi.getCheckoutAccess, async ({ user }) => ({
  allowed: await mayPay(user),
}));
