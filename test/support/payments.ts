import { randomBytes } from 'node:crypto';
import { ScanCommand } from '@aws-sdk/lib-dynamodb';
import { expect } from 'vitest';
import { putCoupon } from '#functions/commerce/coupons/index';
import { documentClient } from '#functions/platform/table/client';
import { transact } from '#functions/platform/table/index';
import { FUNCTIONS } from '#infra/functions';
import { newId, sign } from '#infra/local/razorpay/entities';
import { SANDBOX_KEYS, SANDBOX_LIVE_KEY_ID } from '#infra/local/razorpay/keys';
import { DAY } from '#shared/time';

export const ADDRESS = {
  name: 'Test Student',
  number: '9876543210',
  address: '12 Test Road',
  city: 'Pune',
  state: 'Maharashtra',
  pincode: '411001',
  country: 'IN',
};

async function succeeding(request) {
  const { status, body } = await request;
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

/** A signed-in student who has a billing address. */
export async function newBuyer(cloud, address = {}, person = {}) {
  const student = await cloud.newUser(person);
  await succeeding(student.put('/api/me/address', { ...ADDRESS, ...address }));
  return student;
}

/** Returns its code. */
export async function newCoupon(cloud, coupon = {}) {
  const defaults = {
    code: randomBytes(6).toString('hex').toUpperCase(),
    percent: 15,
    description: 'For a test',
    expiresAt: cloud.clock.now() + DAY,
    usesPerStudent: 1,
  };
  await cloud.run(() => transact([putCoupon({ ...defaults, ...coupon })]));
  return coupon.code ?? defaults.code;
}

export const order = (student, planId, purchase = {}) =>
  succeeding(student.post('/api/orders', { planId, ...purchase }));

/** Pays in the sandbox: `{ webhooks, paymentId, response }`, the last being what Checkout's handler would get. */
export const pay = (cloud, { gatewayOrderId }, { outcome = 'captured', deliver = true } = {}) =>
  succeeding(cloud.visitor.post('/local/razorpay/pay', { gatewayOrderId, outcome, deliver }));

/** Buys a plan as a student does, and waits for its invoice. Returns the paid order. */
export async function buy(cloud, student, planId, purchase = {}) {
  if (!(await student.get('/api/me/address')).body.address) await student.put('/api/me/address', ADDRESS);
  const opened = await order(student, planId, purchase);
  if (opened.gatewayOrderId) await pay(cloud, opened);
  await cloud.functions.idle();
  return succeeding(student.get(`/api/orders/${opened.orderId}`));
}

export async function deliver(cloud, { headers, body }) {
  const reply = await fetch(`${cloud.url}/api/webhooks/razorpay`, { method: 'POST', headers, body });
  return { status: reply.status, ...(await reply.json()) };
}

export const signed = (body, secret = SANDBOX_KEYS.webhookSecret) => ({
  body,
  headers: {
    'content-type': 'application/json',
    'x-razorpay-event-id': newId('evt'),
    'x-razorpay-signature': sign(body, secret),
  },
});

/** The same event about a payment with other fields, properly signed. */
export function altered({ body }, fields) {
  const event = JSON.parse(body);
  Object.assign(event.payload.payment.entity, fields);
  return signed(JSON.stringify(event));
}

/** The table's items, of one type if it is given, that have these values. */
export async function stored(cloud, type, values = {}) {
  const items = [];
  const scan = {
    TableName: cloud.address.settings.TABLE_NAME,
    ConsistentRead: true,
    ...(type && {
      FilterExpression: '#type = :type',
      ExpressionAttributeNames: { '#type': 'type' },
      ExpressionAttributeValues: { ':type': type },
    }),
  };
  do {
    const page = await cloud.run(() => documentClient().send(new ScanCommand(scan)));
    items.push(...page.Items);
    scan.ExclusiveStartKey = page.LastEvaluatedKey;
  } while (scan.ExclusiveStartKey);
  return items.filter((item) => Object.entries(values).every(([name, value]) => item[name] === value));
}

export const coinsOf = async (student) => (await student.get('/api/me')).body.coins;

export const fuelOf = async (student) => (await student.get('/api/me')).body.fuel;

/** As a deploy would, for the functions that are given this setting. */
export function changeSetting(cloud, name, value) {
  for (const spec of FUNCTIONS) {
    const { settings } = cloud.functions.runtimeOf(spec.name).options;
    if (name in settings) settings[name] = value;
  }
}

export const switchKeys = (cloud, mode) =>
  changeSetting(cloud, 'RAZORPAY_KEY_ID', mode === 'live' ? SANDBOX_LIVE_KEY_ID : SANDBOX_KEYS.keyId);
