import { createHash } from 'node:crypto';
import { LINK_TICKET, OAUTH_RETURN_PATH } from '#shared/accounts/auth/providers';
import { apiClient } from './api';

const post = (cloud, path, fields) =>
  fetch(`${cloud.url}/local/oauth/oauth2/${path}`, {
    method: 'POST',
    body: new URLSearchParams(fields),
    redirect: 'manual',
  });

/** Makes the trip through Google's or Facebook's stand-in as `{ name, email }`, and returns the query that comes back. */
export async function visitProvider(cloud, provider, person, clientId = cloud.webConfig.auth.clientId) {
  const query = new URLSearchParams({
    client_id: clientId,
    identity_provider: provider,
    redirect_uri: cloud.url + OAUTH_RETURN_PATH,
    code_challenge: createHash('sha256').update('verifier').digest('base64url'),
  });
  const back = await post(cloud, `authorize?${query.toString()}`, person);
  return new URL(back.headers.get('location')).searchParams;
}

/** Returns a client with the session. */
export async function logInThrough(cloud, provider, person) {
  const back = await visitProvider(cloud, provider, person);
  if (back.has('error')) throw new Error(back.get('error_description'));
  const tokens = await (
    await post(cloud, 'token', { code: back.get('code'), code_verifier: 'verifier' })
  ).json();
  const student = apiClient(cloud.url, tokens.access_token);
  await student.put('/api/me/session');
  return student;
}

export async function ticketFrom(cloud, clientId, provider, person) {
  const back = await visitProvider(cloud, provider, person, clientId);
  return new RegExp(`${LINK_TICKET}(\\w+)`).exec(back.get('error_description'))[1];
}
