import { randomBytes } from 'node:crypto';
import { HOUR } from '#shared/time';
import { now, setting } from '../../platform/runtime';
import type { Order, OrderTerms } from './model';
import { keyMode } from './razorpay/payment';

export const QUOTE_LIFETIME = HOUR;

export const orderIdOf = (bytes: Buffer) => `ORD${bytes.toString('hex', 0, 8).toUpperCase()}`;

export const newOrder = (userId: string, terms: OrderTerms): Order => ({
  ...terms,
  id: orderIdOf(randomBytes(8)),
  userId,
  stage: setting('STAGE'),
  mode: keyMode(),
  version: 0,
  status: 'created',
  createdAt: now(),
  updatedAt: now(),
  quoteUntil: now() + QUOTE_LIFETIME,
});
