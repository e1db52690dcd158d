import { getSignedCookies } from '@aws-sdk/cloudfront-signer';
import { stringifySetCookie } from 'cookie';
import { SECOND, toEpochSeconds } from '#shared/time';
import { getParameters } from './parameters';
import { now, setting } from './runtime';

/** CloudFront's three signed cookies for the files under a prefix. The cookie path separates different items. */
export async function mediaCookies(prefix: string, expiresAt: number) {
  const [siteUrl, privateKey] = await getParameters('site-url', 'media-signing-key');
  const path = `/${prefix}`;
  const statement = {
    Resource: `${siteUrl}${path}*`,
    Condition: { DateLessThan: { 'AWS:EpochTime': toEpochSeconds(expiresAt) } },
  };
  const cookies = getSignedCookies({
    keyPairId: setting('MEDIA_KEY_ID'),
    privateKey,
    policy: JSON.stringify({ Statement: [statement] }),
  });
  return Object.entries(cookies).map(([name, value]) =>
    stringifySetCookie({
      name,
      value: String(value),
      path,
      maxAge: Math.ceil((expiresAt - now()) / SECOND),
      httpOnly: true,
      sameSite: 'strict',
      secure: siteUrl.startsWith('https:'),
    }),
  );
}
