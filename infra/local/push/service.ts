import { createECDH, createPublicKey, randomBytes } from 'node:crypto';
import { Hono } from 'hono';
import { jwtVerify } from 'jose';
import * as z from 'zod';
import { findProfile } from '#functions/accounts/account/index';
import { findSubscribersAt } from '#functions/community/notifications/channel-store';
import type { PushMessage } from '#shared/community/notifications/rules';
import { DAY, toEpochSeconds } from '#shared/time';
import type { Cloud } from '../types';
import { PUSH_SCRIPT } from './browser-script';
import { decryptPush } from './decrypt';

interface Device {
  applicationServerKey: string;
  privateKey: string;
  auth: string;
}

/** Endpoints look like Chrome's, so that they pass the product's own check. Nothing is ever sent to this host. */
const HOST = 'fcm.googleapis.com';
const ENDPOINT_PATH = `/${HOST}/fcm/send/:id`;
const MAX_BODY_BYTES = 4096;

const endpointOf = (id: string) => `https:/${ENDPOINT_PATH.replace(':id', id)}`;

const subscribeRequest = z.object({ applicationServerKey: z.base64url().length(87) });

/** Whether a request is signed, as RFC 8292 asks, with the key that its subscription was made for. */
async function isSigned(authorization: string, { applicationServerKey }: Device) {
  const [, token = '', key] = /^vapid t=([\w.-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  if (key !== applicationServerKey) return false;
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) => part.toString('base64url'));
  try {
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const { payload } = await jwtVerify(token, publicKey, {
      algorithms: ['ES256'],
      audience: `https://${HOST}`,
    });
    const { exp = Infinity, sub = '' } = payload;
    return exp <= toEpochSeconds(Date.now() + DAY) && /^(mailto:|https:\/\/)/.test(sub);
  } catch {
    return false;
  }
}

/** A push service and the phone behind it: a push is verified, decrypted and put in the inbox. */
export function pushRoutes({ state, inbox, operator, account }: Cloud) {
  const devices = state.store<Device>('push-devices');

  const findOwnerName = (endpoint: string) =>
    operator.run(async () => {
      const [subscriber] = await findSubscribersAt(endpoint);
      const profile = subscriber && (await findProfile(subscriber.userId));
      return profile?.email ?? profile?.phone ?? endpoint;
    });

  return new Hono()
    .get('/browser.js', (c) => c.body(PUSH_SCRIPT, 200, { 'content-type': 'text/javascript' }))
    .post('/subscriptions', async (c) => {
      const { data } = subscribeRequest.safeParse(await c.req.json().catch(() => undefined));
      if (!data)
        return c.json({ error: { code: 'invalid_input', message: 'applicationServerKey: Not a key' } }, 400);
      const [curve, id, auth] = [
        createECDH('prime256v1'),
        randomBytes(16).toString('hex'),
        randomBytes(16).toString('base64url'),
      ];
      const p256dh = curve.generateKeys('base64url');
      await devices.put(id, { ...data, privateKey: curve.getPrivateKey('base64url'), auth });
      return c.json({ endpoint: endpointOf(id), keys: { p256dh, auth } });
    })
    .delete(ENDPOINT_PATH, async (c) => {
      await devices.del(c.req.param('id'));
      return c.body(null, 204);
    })
    .post(ENDPOINT_PATH, async (c) => {
      const id = c.req.param('id');
      const [device, body] = [await devices.get(id), Buffer.from(await c.req.arrayBuffer())];
      if (!device) return c.body(null, 410);
      if (account.isPushThrottled) return c.body(null, 429);
      if (!(await isSigned(c.req.header('authorization') ?? '', device))) return c.body(null, 403);
      if (body.length > MAX_BODY_BYTES) return c.body(null, 413);
      if (!/^\d+$/.test(c.req.header('ttl') ?? '') || c.req.header('content-encoding') !== 'aes128gcm')
        return c.body(null, 400);
      const { title, body: text, path } = JSON.parse(decryptPush(body, device)) as PushMessage;
      const to = await findOwnerName(endpointOf(id));
      await inbox.deliver({ channel: 'push', to, subject: title, body: text, path });
      return c.body(null, 201);
    });
}
