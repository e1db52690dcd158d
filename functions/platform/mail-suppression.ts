/** Addresses that have bounced or complained. More mail to them would put all of the academy's mail at risk. */
import type { SuppressionReason } from '#shared/community/notifications/rules';
import { now } from './runtime';
import { shortHash } from './short-hash';
import { CONSISTENT, getItem, getItems, put, remove } from './table';

interface Suppression {
  reason: SuppressionReason;
  at: number;
}

const key = (address: string) => ({ pk: `SUPPRESSED#${shortHash(address.toLowerCase())}`, sk: 'MAIL' });

export const findSuppression = (address: string) => getItem<Suppression>(key(address), CONSISTENT);

export async function findSuppressed(addresses: string[]) {
  const found = await getItems<Suppression>(addresses.map(key));
  return new Set(addresses.filter((_, at) => found[at]));
}

export const suppress = (address: string, reason: SuppressionReason) =>
  put({ ...key(address), type: 'mailSuppression', reason, at: now() });

export const liftSuppression = (address: string) => remove(key(address));
