import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import * as z from 'zod';
import { month } from '#shared/finance/fields';
import { keysOf } from '#shared/finance/rules';
import { inPackage } from '../../package-root';
import type { FunctionHost } from '../lambda';
import { DECLINE, payable, PRICINGS, RequestRefused } from './entities';
import { SANDBOX_KEYS } from './keys';
import { restApi } from './rest-api';
import type { Sandbox } from './sandbox';
import { EXPORT_LAYOUTS, exportReport } from './settlements';
import { DELIVERY_MODES, type DeliveryMode } from './webhooks';

const PANEL = '/local#payments';

const payRequest = z.object({
  gatewayOrderId: z.string().min(1),
  outcome: z.enum(['captured', 'failed', 'authorized']),
  deliver: z.boolean().default(true),
});

const checkoutRequest = z.object({
  key: z.literal(SANDBOX_KEYS.keyId),
  order_id: z.string().min(1),
  amount: z.int(),
  outcome: z.enum(['captured', 'failed']),
  method: z.string().optional(),
  email: z.string().optional(),
  contact: z.string().optional(),
  notes: z.record(z.string(), z.string()).optional(),
});

const field = z.string().min(1);
const deliveryMode = z.enum(Object.keys(DELIVERY_MODES) as DeliveryMode[]);
const pricing = z.enum(keysOf(PRICINGS)).default('exact');

const exportRequest = z.object({ month, layout: z.enum(keysOf(EXPORT_LAYOUTS)).default('dashboard') });

export function sandboxRoutes(sandbox: Sandbox, functions: FunctionHost) {
  const { webhooks } = sandbox;
  const routes = new Hono();
  routes.route('/v1', restApi(sandbox, functions));

  routes.get('/checkout.js', async (c) =>
    c.body(await readFile(inPackage('infra/local/razorpay/checkout.js')), 200, {
      'content-type': 'text/javascript; charset=utf-8',
    }),
  );

  routes.get('/checkout', (c) => {
    const amount = z.coerce.number().int().parse(c.req.query('amount'));
    return c.json({ amount: payable(amount, sandbox.settings.pricing).amount });
  });

  // As with Razorpay, the checkout's response races the webhooks.
  routes.post('/checkout', async (c) => {
    const {
      key: _key,
      order_id: orderId,
      amount,
      outcome,
      ...details
    } = checkoutRequest.parse(await c.req.json());
    if ((await sandbox.load(orderId)).order.amount !== amount)
      throw new RequestRefused('The amount is not that of the order');
    const paid = await sandbox.pay(orderId, outcome, details);
    functions.inBackground('Sending webhooks', () => webhooks.send(paid.webhooks));
    const metadata = { order_id: orderId, payment_id: paid.paymentId };
    return c.json(paid.response ? { response: paid.response } : { failure: { ...DECLINE, metadata } });
  });

  routes.post('/pay', async (c) => {
    const { gatewayOrderId, outcome, deliver } = payRequest.parse(await c.req.json());
    const paid = await sandbox.pay(gatewayOrderId, outcome);
    if (deliver) await webhooks.send(paid.webhooks);
    return c.json({ ...paid, webhooks: paid.webhooks.map(({ headers, body }) => ({ headers, body })) });
  });

  routes.post('/mode', async (c) => {
    const form = await c.req.parseBody();
    webhooks.settings.mode = deliveryMode.parse(form.mode);
    sandbox.settings.pricing = pricing.parse(form.pricing);
    sandbox.reversals.settings.refundsStayPending = !!form.pending;
    return c.redirect(PANEL, 303);
  });

  routes.post('/send', async (c) => {
    await webhooks.sendOne(field.parse((await c.req.parseBody()).key));
    return c.redirect(PANEL, 303);
  });

  routes.post('/capture', async (c) => {
    await webhooks.send((await sandbox.captureLate(field.parse((await c.req.parseBody()).order))).webhooks);
    return c.redirect(PANEL, 303);
  });

  const { refund, finishRefunds, returnRefund, slowRefunds, dispute } = sandbox.reversals;
  const mishaps = {
    refund: (id: string) => refund(id),
    'process-refund': (id: string) => finishRefunds(id, 'processed'),
    'fail-refund': (id: string) => finishRefunds(id, 'failed'),
    'return-refund': returnRefund,
    'slow-refund': slowRefunds,
    dispute: (id: string) => dispute(id),
    'win-dispute': (id: string) => dispute(id, 'won'),
    'lose-dispute': (id: string) => dispute(id, 'lost'),
  };
  for (const [name, happen] of Object.entries(mishaps)) {
    routes.post(`/${name}`, async (c) => {
      await webhooks.send((await happen(field.parse((await c.req.parseBody()).payment))).webhooks);
      return c.redirect(PANEL, 303);
    });
  }

  routes.get('/settlements.csv', async (c) => {
    const asked = exportRequest.parse(c.req.query());
    return c.body(exportReport((await sandbox.settled()).reportOf(asked.month), asked.layout), 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="settlements-${asked.month}.csv"`,
    });
  });

  routes.onError((error, c) => {
    if (error instanceof RequestRefused)
      return c.json({ error: { code: 'refused', message: error.message } }, error.status);
    if (!(error instanceof z.ZodError || error instanceof SyntaxError)) throw error;
    const message = error instanceof z.ZodError ? z.prettifyError(error) : 'The body is not valid JSON.';
    return c.json({ error: { code: 'invalid_input', message } }, 400);
  });
  return routes;
}
