import { verify } from 'node:crypto';
import { parseCookie } from 'cookie';
import { toEpochSeconds } from '#shared/time';

export const MEDIA_KEY_ID = 'LOCALMEDIAKEY';

interface Policy {
  Statement: [{ Resource: string; Condition: { DateLessThan: { 'AWS:EpochTime': number } } }];
}

/** CloudFront's own variant of base64. */
const decode = (text = '') =>
  Buffer.from(text.replaceAll('-', '+').replaceAll('_', '=').replaceAll('~', '/'), 'base64');

/** Whether a request's cookies hold an unexpired custom policy that we signed and that covers its URL. */
export function hasSignedCookie(request: Request, publicKey: string, now: number) {
  const cookies = parseCookie(request.headers.get('cookie') ?? '');
  const policy = decode(cookies['CloudFront-Policy']);
  if (cookies['CloudFront-Key-Pair-Id'] !== MEDIA_KEY_ID) return false;
  if (!verify('RSA-SHA1', policy, publicKey, decode(cookies['CloudFront-Signature']))) return false;

  const [{ Resource, Condition }] = (JSON.parse(policy.toString()) as Policy).Statement;
  const covered = Resource.endsWith('*')
    ? request.url.startsWith(Resource.slice(0, -1))
    : request.url === Resource;
  return covered && toEpochSeconds(now) < Condition.DateLessThan['AWS:EpochTime'];
}
