import { type Coupon, putCoupon } from '#functions/commerce/coupons/index';
import { transact } from '#functions/platform/table/index';
import type { Me } from '#shared/accounts/auth/api';
import type { Address } from '#shared/commerce/orders/address';
import { addMonths } from '#shared/finance/periods';
import { DAY, istMonth } from '#shared/time';
import type { Cloud } from '../types';
import { clientOf } from './client';
import { seedMonth } from './month';
import { DEMO_SUBSCRIBER } from './people';

const ORDERS_LAST_MONTH = 32;

const YEARS = 5 * 365 * DAY;

const COUPONS: (Omit<Coupon, 'expiresAt'> & { lasts: number })[] = [
  {
    code: 'WELCOME15',
    percent: 15,
    description: '15% off any one purchase',
    usesPerStudent: 1,
    advertised: true,
    lasts: YEARS,
  },
  {
    code: 'FULLYEAR25',
    percent: 25,
    description: '25% off a year of Fuel',
    usesPerStudent: 1,
    planIds: ['radium'],
    advertised: true,
    lasts: YEARS,
  },
  { code: 'SCHOLAR100', percent: 100, description: 'Scholarship', usesPerStudent: 2, lasts: YEARS },
  { code: 'LASTYEAR', percent: 20, description: 'An offer that has ended', usesPerStudent: 1, lasts: -DAY },
];

const ADDRESS: Address = {
  name: 'Demo Subscriber',
  number: '9000000000',
  address: '2 Example Road',
  city: 'Pune',
  state: 'Maharashtra',
  pincode: '411001',
  country: 'IN',
};

/** The subscriber buys like any student. The real Razorpay needs a person to pay, so there it is free. */
async function buyAsSubscriber(cloud: Cloud) {
  const { razorpay } = cloud;
  const call = await clientOf(cloud, { email: DEMO_SUBSCRIBER });
  async function buy(planId: string, couponCode?: string) {
    const purchase = { planId, couponCode: razorpay ? couponCode : 'SCHOLAR100' };
    const { gatewayOrderId } = await call<{ gatewayOrderId: string | null }>('POST', '/api/orders', purchase);
    if (razorpay && gatewayOrderId)
      await razorpay.webhooks.send((await razorpay.pay(gatewayOrderId, 'captured')).webhooks);
  }

  const [me] = await Promise.all([call<Me>('GET', '/api/me'), call('PUT', '/api/me/address', ADDRESS)]);
  if (!me.fuel) await buy('plutonium', 'WELCOME15');
  if (me.coins === 0) await buy('coins500');
}

export async function addDemoSales(cloud: Cloud) {
  const coupons = COUPONS.map(({ lasts, ...coupon }) => ({
    ...coupon,
    expiresAt: cloud.clock.now() + lasts,
  }));
  await cloud.operator.run(() => transact(coupons.map(putCoupon)));
  // Set the marker first: a month left incomplete by a crash is better than one seeded twice.
  const marks = cloud.state.store<boolean>('demo-sales');
  if (cloud.razorpay && !(await marks.get('month'))) {
    await marks.put('month', true);
    await seedMonth(cloud, {
      month: addMonths(istMonth(cloud.clock.now()), -1),
      orders: ORDERS_LAST_MONTH,
      ofEachKind: 1,
    });
  }
  await buyAsSubscriber(cloud);
}
