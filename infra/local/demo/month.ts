import { debitCoins } from '#functions/commerce/coins/index';
import type { OrderTerms } from '#functions/commerce/orders/model';
import { supplyTypeFor } from '#functions/commerce/orders/terms';
import { DEFAULT_PLANS, type Plan } from '#functions/commerce/plans/model';
import { setting } from '#functions/platform/runtime';
import { SKIP, transact } from '#functions/platform/table/index';
import { CURRENCY } from '#shared/commerce/money';
import { makeQuote } from '#shared/commerce/orders/quote';
import { ABROAD, INDIA, stateByCode } from '#shared/commerce/orders/states';
import type { Seller } from '#shared/config';
import { boundsOf, periodOf } from '#shared/finance/periods';
import { type DifferenceKind, keysOf } from '#shared/finance/rules';
import { DAY, SECOND } from '#shared/time';
import type { Cloud } from '../types';
import { createBackdatedShop, type BackdatedShop } from './past-sales';

const STATES = ['09', '27', '09', '29', '33', '10', '19', '07', '36', '09', '08'];
const METHODS = ['upi', 'upi', 'card', 'upi', 'netbanking'];
const PLAN_MIX = [0, 5, 1, 2, 4, 0, 6, 3, 1, 5, 2, 0, 4];

/** Well formed, but fictional. */
const BUYER_GSTIN = '27AAAAA0000A1Z2';

const pick = <Item>(items: Item[], index: number) => items[index % items.length] as Item;

/** The nth buyer. They are fictional, and have no account to log in to. */
function termsOf(n: number): OrderTerms {
  const [plan, abroad, registered] = [
    pick<Plan>(DEFAULT_PLANS, pick(PLAN_MIX, n)),
    n % 19 === 7,
    n % 17 === 5,
  ];
  const placeOfSupply = (!abroad && stateByCode(registered ? '27' : pick(STATES, n))) || ABROAD;
  const coupon =
    n % 4 === 1 ? { code: 'WELCOME15', percent: 15, description: '15% off', usesPerStudent: 1 } : undefined;
  const seller = JSON.parse(setting('SELLER')) as Seller;
  // No Indian number starts with five zeros.
  const number = String(n).padStart(10, '0');
  const address = {
    name: `Demo Buyer ${n} (fictional)`,
    number,
    phone: `+91${number}`,
    address: `${n} Example Road`,
    city: 'Example City',
    pincode: '100001',
    ...(abroad
      ? { state: 'Dubai', country: 'AE', countryName: 'United Arab Emirates' }
      : { state: placeOfSupply.name, country: INDIA, countryName: 'India' }),
  };
  const firm = registered && !abroad && { gstin: BUYER_GSTIN, legalName: 'Example Tutors (fictional)' };
  const buyer = { address, email: `buyer${n}@example.com`, ...firm };
  return {
    plan,
    coupon,
    buyer,
    seller,
    placeOfSupply,
    quote: makeQuote(plan.price, coupon?.percent ?? 0, supplyTypeFor(placeOfSupply, seller)),
  };
}

/** Makes an order go wrong, and returns the subject id of the resulting reconciliation difference. */
type FaultScenario = (
  past: BackdatedShop,
  userId: string,
  terms: OrderTerms,
  round: number,
) => Promise<string>;

const FAULT_SCENARIOS: Record<DifferenceKind, FaultScenario> = {
  async capturedNotGranted({ open, razorpay, payerOf }, userId, terms) {
    const order = await open(userId, terms);
    return (await razorpay.pay(order.gatewayOrderId, 'captured', payerOf(order))).paymentId;
  },
  async grantedNotCaptured({ sell, razorpay }, userId, terms) {
    const { paymentId } = await sell(userId, terms);
    await razorpay.amend(paymentId, (_, payment) => Promise.resolve((payment.status = 'failed')));
    return paymentId;
  },
  async amountDiffers({ open, razorpay, hear }, userId, terms, round) {
    const { gatewayOrderId, quote } = await open(userId, terms);
    const paid = await razorpay.pay(gatewayOrderId, 'captured', {
      amount: quote.total - (round % 2 ? 1 : 5000),
    });
    if (round % 3 !== 2) await hear(paid);
    return paid.paymentId;
  },
  async paidTwice({ sell, razorpay, hear }, userId, terms, round) {
    const { order } = await sell(userId, terms);
    const paid = await razorpay.pay(order.gatewayOrderId, 'captured', { again: true });
    if (round % 2 === 0) await hear(paid);
    return paid.paymentId;
  },
  async unknownOrder({ razorpay, hear }, _, { quote }, round) {
    const { id } = await razorpay.createOrder({ amount: quote.total, currency: CURRENCY });
    const paid = await razorpay.pay(id, 'captured');
    if (round % 2 === 0) await hear(paid);
    return paid.paymentId;
  },
  async refundedOutside({ sell, razorpay, hear }, userId, terms, round) {
    const { paymentId } = await sell(userId, terms);
    const made = await razorpay.reversals.refund(paymentId, { amount: round % 3 === 1 ? 3333 : undefined });
    if (round % 2 === 0) await hear(made);
    return made.refund.id;
  },
  async disputed({ sell, razorpay, hear, today }, userId, terms, round) {
    const { paymentId } = await sell(userId, terms);
    const opened = await razorpay.reversals.dispute(paymentId, 'open', today);
    if (round % 3 !== 2) await hear(opened);
    if (round % 3 === 1) await hear(await razorpay.reversals.dispute(paymentId, 'lost'));
    if (round % 6 === 5) await razorpay.reversals.dispute(paymentId, 'lost');
    return opened.dispute.id;
  },
  notSettled: async ({ sell }, userId, terms, round) =>
    (await sell(userId, terms, { settles: round % 2 ? 'never' : 'onHold' })).paymentId,
  settledShort: async ({ sell }, userId, terms, round) =>
    (await sell(userId, terms, { settles: { shortBy: round % 2 ? 1 : 2500 } })).paymentId,
  async unexplained({ sell, razorpay }, userId, terms) {
    await sell(userId, terms);
    return razorpay.adjust(-777);
  },
};

/** Unusual cases that must not produce a reconciliation difference. */
const EDGE_CASES: ((...given: Parameters<FaultScenario>) => Promise<unknown>)[] = [
  async ({ open, razorpay, hear }, userId, terms) =>
    hear(await razorpay.pay((await open(userId, terms)).gatewayOrderId, 'failed')),
  async ({ sell, razorpay, hear }, userId, terms) => {
    const { paymentId } = await sell(userId, terms);
    await hear(await razorpay.reversals.dispute(paymentId));
    await hear(await razorpay.reversals.dispute(paymentId, 'won'));
  },
  ({ sell }, userId, terms) => sell(userId, terms, { method: 'wallet', wallet: 'paypal' }),
  async ({ sell, razorpay }, userId, terms) => {
    await sell(userId, terms);
    await razorpay.adjust(1012);
  },
];

async function sellAndSpend(past: BackdatedShop, userId: string, terms: OrderTerms, method: string) {
  await past.sell(userId, terms, { method });
  if (terms.plan.kind === 'coins' && method !== 'upi')
    await transact(debitCoins(userId, 60, { remarks: 'A certification', orElse: SKIP }));
}

interface SeedOptions {
  month: string;
  orders: number;
  /** How many differences of each kind to seed. */
  ofEachKind: number;
  /** Makes the ordinary sales, for a month too large to store in full. */
  sellPlainly?: (past: BackdatedShop, userId: string, terms: OrderTerms, method: string) => Promise<unknown>;
}

/** Seeds a past month with sales, deterministically. Returns the differences that it seeded. */
export async function seedMonth(
  cloud: Cloud,
  { month, orders, ofEachKind, sellPlainly = sellAndSpend }: SeedOptions,
) {
  const past = createBackdatedShop(cloud);
  const { start, end } = boundsOf(periodOf(month));
  const kinds = keysOf(FAULT_SCENARIOS);
  const perRound = kinds.length + EDGE_CASES.length;
  // All within the first 20 days, so that a payment which was never settled is overdue by the month's end.
  const every = Math.floor((orders * 19 * DAY) / (end - start) / (perRound * ofEachKind));
  const planted: { kind: DifferenceKind; subject: string }[] = [];

  for (let n = 1; n <= orders; n++) {
    const time =
      start + Math.floor((((n - 1 + ((n * 7) % 10) / 10) / orders) * (end - start)) / SECOND) * SECOND;
    await past.at(time, async () => {
      const [userId, terms, slot] = [`demo-buyer-${month}-${n}`, termsOf(n), n / every - 1];
      if (!Number.isInteger(slot) || slot >= perRound * ofEachKind) {
        await sellPlainly(past, userId, terms, pick(METHODS, n));
        return;
      }
      const [kind, round] = [kinds[slot % perRound], Math.floor(slot / perRound)];
      if (kind) planted.push({ kind, subject: await FAULT_SCENARIOS[kind](past, userId, terms, round) });
      else await pick(EDGE_CASES, (slot % perRound) - kinds.length)(past, userId, terms, round);
    });
  }
  return planted;
}
