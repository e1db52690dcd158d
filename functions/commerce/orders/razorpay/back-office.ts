import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { SECOND, toEpochSeconds } from '#shared/time';
import { findParameter } from '../../../platform/parameters';
import { setting } from '../../../platform/runtime';
import { GatewayRefused, GatewayUnavailable, PaymentsOff } from './errors';
import { gatewayPayment } from './payment';
import { gatewayDispute, gatewayRefund, gatewaySettlement, gatewaySettlementLine } from './records';

// Finance's calls bypass the SDK, which drops the refund's idempotency header and would slow every long
// task's cold start.

const TIMEOUT = 8 * SECOND;
const PAGE_SIZE = 100;
const SETTLEMENT_PAGE_SIZE = 1000;

/** Retry delays, so that a long listing survives a rate limit or one bad response. */
const RETRY_DELAYS = [SECOND / 4, 2 * SECOND];

const errorResponse = z.object({ error: z.object({ description: z.string() }) });

/** Razorpay also returns 400 for wrong keys. That is not a refusal: the request works once they are fixed. */
const WRONG_KEYS = /authentication failed|\bapi (key|secret)\b/i;

export async function requireKeys() {
  const secret = setting('RAZORPAY_KEY_ID') && (await findParameter('razorpay-key-secret'));
  if (!secret) throw new PaymentsOff();
  return `Basic ${btoa(`${setting('RAZORPAY_KEY_ID')}:${secret}`)}`;
}

async function callRazorpay<Reply>(reply: z.ZodType<Reply>, path: string, body?: object, headers = {}) {
  const response = await fetch(`${setting('RAZORPAY_URL')}/v1${path}`, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { authorization: await requireKeys(), 'content-type': 'application/json', ...headers },
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch((error: unknown) => Promise.reject(new GatewayUnavailable(String(error))));
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer) return reply.parse(answer);
  const description = errorResponse.safeParse(answer).data?.error.description;
  if (response.status === 400 && description && !WRONG_KEYS.test(description))
    throw new GatewayRefused(description);
  throw new GatewayUnavailable(description ?? `HTTP ${response.status}`);
}

async function withRetries<Reply>(request: () => Promise<Reply>) {
  for (const pause of RETRY_DELAYS) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof GatewayUnavailable)) throw error;
      await sleep(pause);
    }
  }
  return request();
}

/** Razorpay gives no total, so a short page is the last. Items created meanwhile can cause duplicates. */
async function listAll<Item>(item: z.ZodType<Item>, path: string, query: object, count = PAGE_SIZE) {
  const page = z.object({ items: z.array(item) });
  const found = new Map<string, Item>();
  for (let skip = 0; ; skip += count) {
    const search = new URLSearchParams({ ...query, count: String(count), skip: String(skip) });
    const { items } = await withRetries(() => callRazorpay(page, `${path}?${search.toString()}`));
    for (const each of items) found.set(JSON.stringify(each), each);
    if (items.length < count) return [...found.values()];
  }
}

const between = (start: number, end: number) => ({
  from: toEpochSeconds(start),
  to: toEpochSeconds(end - 1),
});

export const listPayments = (start: number, end: number) =>
  listAll(gatewayPayment, '/payments', between(start, end));

export const listRefunds = (start: number, end: number) =>
  listAll(gatewayRefund, '/refunds', between(start, end));

/** This endpoint has no date filter, so every dispute is fetched. */
export async function listDisputes(start: number, end: number) {
  const { from, to } = between(start, end);
  const disputes = await listAll(gatewayDispute, '/disputes', {});
  return disputes.filter(({ created_at: at }) => at >= from && at <= to);
}

export const listSettlements = (start: number, end: number) =>
  listAll(gatewaySettlement, '/settlements', between(start, end));

export function listSettlementLines(yearAndMonth: string) {
  const [year, month] = yearAndMonth.split('-');
  return listAll(gatewaySettlementLine, '/settlements/recon/combined', { year, month }, SETTLEMENT_PAGE_SIZE);
}

const UNKNOWN_ID = /does not exist|not a valid id/i;

/** Undefined only for an id unknown to Razorpay. Other errors throw, or a paid order could be withdrawn. */
export const fetchPayment = (id: string) =>
  callRazorpay(gatewayPayment, `/payments/${encodeURIComponent(id)}`).catch((error: unknown) => {
    if (error instanceof GatewayRefused && UNKNOWN_ID.test(error.description)) return undefined;
    throw error;
  });

export const fetchRefund = (id: string) => callRazorpay(gatewayRefund, `/refunds/${encodeURIComponent(id)}`);

export const fetchDispute = (id: string) =>
  callRazorpay(gatewayDispute, `/disputes/${encodeURIComponent(id)}`);

/** Idempotent: the same `requestId` returns the first refund. */
export const createRefund = (paymentId: string, amount: number, requestId: string) =>
  callRazorpay(
    gatewayRefund,
    `/payments/${encodeURIComponent(paymentId)}/refund`,
    { amount, speed: 'normal', receipt: requestId },
    { 'x-refund-idempotency': requestId },
  );
