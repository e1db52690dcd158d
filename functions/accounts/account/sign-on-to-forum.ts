import { createHmac } from 'node:crypto';
import { forumApi } from '#shared/accounts/account/forum-api';
import { msg, phrase, toPhrase } from '#shared/text/messages';
import { ApiError, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { getParameter } from '../../platform/parameters';
import { setting } from '../../platform/runtime';
import { sameSecret } from '../../platform/secrets';
import { findProfile } from './store';

class ForumRequestInvalid extends ApiError {
  constructor(reason: string) {
    super(
      400,
      'forum_request_invalid',
      phrase("The forum's request {reason}.", { reason: toPhrase(reason) }),
    );
  }
}

class EmailRequired extends ApiError {
  constructor() {
    super(409, 'email_required', msg('The forum needs a verified email, and your account has none.'));
  }
}

export const signOnToForum = handle(forumApi.signOn, async ({ user, input }) => {
  const forumUrl = setting('FORUM_URL');
  if (!forumUrl) throw new NotFound('The forum');
  const secret = await getParameter('forum-secret');
  const sign = (payload: string) => createHmac('sha256', secret).update(payload).digest('hex');
  if (!sameSecret(input.sig, sign(input.sso))) throw new ForumRequestInvalid(msg('has the wrong signature'));

  const request = new URLSearchParams(Buffer.from(input.sso, 'base64').toString());
  // The forum issues the nonce and enforces its single use.
  const nonce = request.get('nonce');
  if (!nonce) throw new ForumRequestInvalid(msg('has no nonce'));
  const returnUrl = `${forumUrl}/session/sso_login`;
  if (request.get('return_sso_url') !== returnUrl)
    throw new ForumRequestInvalid(msg('leads to another site'));

  // Discourse matches accounts by e-mail and trusts ours. A profile only holds a verified address.
  const profile = await findProfile(user.id);
  if (!profile?.email) throw new EmailRequired();
  const { email, name } = profile;
  const answer = new URLSearchParams({ nonce, external_id: user.id, email, name });
  const sso = Buffer.from(answer.toString()).toString('base64');
  return { redirectUrl: `${returnUrl}?${new URLSearchParams({ sso, sig: sign(sso) }).toString()}`, email };
});
