import { createHmac } from 'node:crypto';

export const FORUM = 'https://forum.example.com';
export const RETURN_URL = `${FORUM}/session/sso_login`;

const SECRET = 'a secret shared with the forum';

export const sign = (payload, secret = SECRET) => createHmac('sha256', secret).update(payload).digest('hex');

export const setForumSecret = (cloud) =>
  cloud.state.store('parameters').put('/academy/local/forum-secret', SECRET);

/** What Discourse sends a browser to us with. */
export function forumRequest(fields = { nonce: 'n0nce', return_sso_url: RETURN_URL }, secret = SECRET) {
  const sso = btoa(new URLSearchParams(fields).toString());
  return { sso, sig: sign(sso, secret) };
}
