import { createHmac } from 'node:crypto';
import { listOfToken, type MailList } from '#shared/community/notifications/rules';
import { msg } from '#shared/text/messages';
import { ApiError } from '../../platform/errors';
import { getParameter } from '../../platform/parameters';
import { sameSecret } from '../../platform/secrets';

/** It never expires, and can only turn mail off. */
export async function makeUnsubscribeToken(userId: string, list: MailList) {
  const subject = `${list}-${userId}`;
  const signature = createHmac('sha256', await getParameter('unsubscribe-key')).update(subject);
  return `${subject}-${signature.digest('hex').slice(0, 32)}`;
}

export async function readUnsubscribeToken(token: string) {
  const list = listOfToken(token);
  const userId = token.split('-').slice(1, -1).join('-');
  if (!sameSecret(token, await makeUnsubscribeToken(userId, list)))
    throw new ApiError(
      400,
      'invalid_signature',
      msg('This link is not whole. Log in, and use Settings instead.'),
    );
  return { list, userId };
}
