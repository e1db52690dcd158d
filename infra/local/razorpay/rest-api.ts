import { once } from 'node:events';
import { type Context, Hono } from 'hono';
import * as z from 'zod';
import type { FunctionHost } from '../lambda';
import { paymentEntity, RequestRefused, type Sale } from './entities';
import { SANDBOX_KEYS, SANDBOX_LIVE_KEY_ID } from './keys';
import type { Sandbox } from './sandbox';

const hasKey = (c: Context, keyId: string) =>
  c.req.header('authorization') === `Basic ${btoa(`${keyId}:${SANDBOX_KEYS.keySecret}`)}`;

const isLive = (c: Context) => hasKey(c, SANDBOX_LIVE_KEY_ID);

function requireSameMode(c: Context, sale: Sale) {
  if (!!sale.live !== isLive(c)) throw new RequestRefused('The id provided does not exist');
}

const newOrder = z.strictObject({
  amount: z.int().min(100),
  currency: z.literal('INR'),
  receipt: z.string().max(40).optional(),
  notes: z.record(z.string(), z.string().max(256)).optional(),
});

const collection = (items: object[]) => ({ entity: 'collection', count: items.length, items });

const newRefund = z.strictObject({
  amount: z.int().min(100).optional(),
  speed: z.enum(['normal', 'optimum']).optional(),
  receipt: z.string().max(40).optional(),
});

const idempotency = z
  .string()
  .regex(/^[\w-]{10,}$/)
  .optional();

const whole = z.coerce.number().int().min(0);
const paging = (most: number) => ({ count: whole.min(1).max(most).default(10), skip: whole.default(0) });
const listing = z.strictObject({ from: whole.default(0), to: whole.default(Infinity), ...paging(100) });
const disputesQuery = z.strictObject(paging(100));
const reportQuery = z.strictObject({
  year: z.string().length(4),
  month: z.string().length(2),
  ...paging(1000),
});

/** Newest first. */
function pageOf(items: { id: string; created_at: number }[], query: object) {
  const { from, to, count, skip } = listing.parse(query);
  return collection(
    items
      .filter(({ created_at: at }) => at >= from && at <= to)
      .toSorted((a, b) => b.created_at - a.created_at || a.id.localeCompare(b.id))
      .slice(skip, skip + count),
  );
}

/** Emulates the endpoints of `https://api.razorpay.com/v1` that we call. */
export function restApi(sandbox: Sandbox, functions: FunctionHost) {
  const api = new Hono();

  api.use(async (c, next) => {
    const fault = sandbox.faults.plan?.(c.req.method, c.req.path.replace(/^.*\/v1/, ''));
    if (fault === 'wrongKeys' || !(hasKey(c, SANDBOX_KEYS.keyId) || isLive(c)))
      throw new RequestRefused('Authentication failed');
    if (!fault) return next();
    if (fault === 'badGateway') return c.html('<h1>502 Bad Gateway</h1>', 502);
    const givenUp = once(c.req.raw.signal, 'abort');
    if (fault === 'lostReply') await next();
    await givenUp;
    return c.body(null, 504);
  });

  api.post('/orders', async (c) =>
    c.json(await sandbox.createOrder(newOrder.parse(await c.req.json()), isLive(c))),
  );

  api.get('/orders', async (c) => {
    const { receipt } = z.object({ receipt: z.string() }).parse(c.req.query());
    return c.json(collection(await sandbox.ordersWithReceipt(receipt)));
  });

  api.get('/orders/:id/payments', async (c) => {
    const sale = await sandbox.load(c.req.param('id'));
    requireSameMode(c, sale);
    return c.json(collection(sale.payments.toReversed().map(paymentEntity)));
  });

  api.get('/payments', async (c) =>
    c.json(
      pageOf(
        (await sandbox.salesOf(isLive(c))).flatMap(({ payments }) => payments.map(paymentEntity)),
        c.req.query(),
      ),
    ),
  );

  api.get('/payments/:id', async (c) => {
    const { sale, payment } = await sandbox.loadPayment(c.req.param('id'));
    requireSameMode(c, sale);
    return c.json(paymentEntity(payment));
  });

  // As with Razorpay, the response races the webhooks.
  api.post('/payments/:id/refund', async (c) => {
    requireSameMode(c, (await sandbox.loadPayment(c.req.param('id'))).sale);
    const { refund, webhooks } = await sandbox.reversals.refund(c.req.param('id'), {
      ...newRefund.parse(await c.req.json()),
      idempotencyKey: idempotency.parse(c.req.header('x-refund-idempotency')),
    });
    functions.inBackground('Sending webhooks', () => sandbox.webhooks.send(webhooks));
    return c.json(refund);
  });

  api.get('/refunds', async (c) =>
    c.json(
      pageOf(
        (await sandbox.salesOf(isLive(c))).flatMap(({ refunds = [] }) => refunds),
        c.req.query(),
      ),
    ),
  );

  api.get('/disputes', async (c) =>
    c.json(
      pageOf(
        (await sandbox.salesOf(isLive(c))).flatMap(({ disputes = [] }) => disputes),
        disputesQuery.parse(c.req.query()),
      ),
    ),
  );

  for (const kind of ['refunds', 'disputes'] as const) {
    api.get(`/${kind}/:id`, async (c) => {
      const all = (await sandbox.salesOf(isLive(c))).flatMap((sale): { id: string }[] => sale[kind] ?? []);
      const found = all.find(({ id }) => id === c.req.param('id'));
      if (!found) throw new RequestRefused('The id provided does not exist');
      return c.json(found);
    });
  }

  api.get('/settlements', async (c) =>
    c.json(pageOf((await sandbox.settled(isLive(c))).settlements, c.req.query())),
  );

  api.get('/settlements/recon/combined', async (c) => {
    const { year, month, count, skip } = reportQuery.parse(c.req.query());
    return c.json(
      collection((await sandbox.settled(isLive(c))).reportOf(`${year}-${month}`).slice(skip, skip + count)),
    );
  });

  api.all('*', (c) => {
    throw new RequestRefused(`The sandbox does not imitate ${c.req.method} ${c.req.path}.`, 404);
  });

  api.onError((error, c) =>
    c.json(
      { error: { code: 'BAD_REQUEST_ERROR', description: error.message } },
      error instanceof RequestRefused ? error.status : 400,
    ),
  );
  return api;
}
