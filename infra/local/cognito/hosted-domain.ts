import { createHash, randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { attributeMappingOf } from '#functions/accounts/auth/provider-claims';
import {
  OAUTH_LOGOUT_PATHS,
  OAUTH_RETURN_PATH,
  type Provider,
  PROVIDERS,
} from '#shared/accounts/auth/providers';
import { HOUR } from '#shared/time';
import { CLIENT_ID, LINK_CLIENT_ID, type Pool } from './pool';
import type { Tokens } from './tokens';

export const HOSTED_PATH = '/local/oauth';

/** The pool domain given to the web app. It never resolves: `BRIDGE` rewrites it to `HOSTED_PATH`. */
export const HOSTED_DOMAIN = 'login.invalid';

/** Amplify requires https for the pool's domain, which a laptop lacks. Every local page runs this first. */
const BRIDGE = `(() => {
  const local = (url) => url.replace('https://${HOSTED_DOMAIN}', location.origin + '${HOSTED_PATH}');
  const { fetch } = window;
  window.fetch = (url, options) => fetch(typeof url === 'string' ? local(url) : url, options);
  window.navigation?.addEventListener('navigate', (event) => {
    const { url } = event.destination;
    if (local(url) === url) return;
    event.preventDefault();
    setTimeout(() => location[event.navigationType === 'replace' ? 'replace' : 'assign'](local(url)));
  });
})();`;

export const BRIDGE_TAG = `<script src="${HOSTED_PATH}/bridge.js" defer></script>`;

const providerPage = (provider: string) =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <link rel="icon" href="/favicon.svg" />
      <title>Stand-in for ${provider}</title>
      <style>
        form {
          display: grid;
          gap: 1rem;
          max-width: 22rem;
          margin: 2rem auto;
          font:
            16px/1.5 system-ui,
            sans-serif;
        }
        label {
          display: grid;
        }
        input,
        button {
          min-height: 44px;
          font: inherit;
        }
      </style>
      <form method="post">
        <h1>Stand-in for ${provider}</h1>
        <p>This is not ${provider}. Say who you are, and it vouches for you.</p>
        <label>Name <input name="name" /></label>
        <label>Email <input name="email" type="email" required /></label>
        <button>Continue</button>
        <button name="cancel" value="yes" formnovalidate>Cancel</button>
      </form>
    </html>`;

/** Cognito remembers a login in a cookie on the pool's domain. Its lifetime cannot be set. */
const SESSION = { cookie: 'cognito', lifetime: HOUR };

const sha256 = (text: string) => createHash('sha256').update(text).digest('base64url');

/** Facebook returns the requested fields, or none at all if one of them does not exist. */
const askFacebook = (profile: Partial<Record<string, string>>, fields: string[]) =>
  fields.every((field) => field in profile)
    ? Object.fromEntries(fields.map((field) => [field, profile[field]]))
    : {};

/** The pool's OAuth endpoints, with a mock login page for each provider. */
export function hostedDomain(pool: Pool, tokens: Tokens) {
  const codes = new Map<string, { userId: string; challenge: string }>();
  const sessions = new Map<string, { userId: string; until: number }>();
  const { now } = pool.parts.clock;
  const routes = new Hono();

  async function federate(providerName: Provider, { name, email }: Record<string, string>, clientId: string) {
    const subject = createHash('sha256').update(`${email}`).digest('hex').slice(0, 21);
    const mapping = attributeMappingOf(providerName);
    const userInfo =
      providerName === 'Google'
        ? { sub: subject, name, email, email_verified: 'true' }
        : { id: subject, ...askFacebook({ name, email }, Object.values(mapping)) };
    const outsider = { id: `${providerName}_${subject}`, attributes: {} };
    const request = { providerName, providerType: providerName, attributes: { userInfo } };
    const { userAttributesToMap: mapped } = await pool.trigger<{
      userAttributesToMap: Partial<Record<string, string>>;
    }>('inboundFederation', 'InboundFederation_ExternalProvider', outsider, request, clientId);

    if (!(await pool.find(outsider.id)))
      await pool.trigger('preSignUp', 'PreSignUp_ExternalProvider', outsider);
    const user = await pool.get(outsider.id);
    await pool.save({
      ...user,
      attributes: {
        ...user.attributes,
        email: mapped[mapping.email] ?? '',
        email_verified: mapped[mapping.email_verified] ?? 'false',
      },
    });
    return user.id;
  }

  // Cached, since the app waits for it, and must start on a hung connection as it does on AWS.
  routes.get('/bridge.js', (c) =>
    c.body(BRIDGE, 200, { 'content-type': 'text/javascript', 'cache-control': 'max-age=86400' }),
  );

  routes.get('/logout', (c) => {
    const { client_id: clientId, logout_uri: back = '' } = c.req.query();
    if (clientId !== CLIENT_ID || !OAUTH_LOGOUT_PATHS.some((path) => back === new URL(path, c.req.url).href))
      return c.text('That is not a logout that this pool allows.', 400);
    deleteCookie(c, SESSION.cookie, { path: HOSTED_PATH });
    return c.redirect(back);
  });

  routes.on(['GET', 'POST'], '/oauth2/authorize', async (c) => {
    const {
      client_id: clientId = '',
      identity_provider: asked,
      redirect_uri: back,
      state = '',
      code_challenge: challenge = '',
    } = c.req.query();
    const provider = PROVIDERS.find((name) => name === asked);
    const isClient = [CLIENT_ID, LINK_CLIENT_ID].includes(clientId);
    if (!provider || !isClient || back !== new URL(OAUTH_RETURN_PATH, c.req.url).href)
      return c.text('That is not a login that this pool allows.', 400);

    const answer = (fields: Record<string, string>) =>
      c.redirect(`${back}?${new URLSearchParams({ ...fields, state }).toString()}`, 303);
    function grant(userId: string) {
      const code = randomUUID();
      codes.set(code, { userId, challenge });
      return answer({ code });
    }
    if (c.req.method === 'GET') {
      // `prompt=select_account` is only forwarded to the provider, which a remembered login never reaches.
      const session = sessions.get(getCookie(c, SESSION.cookie) ?? '');
      return session && session.until > now() ? grant(session.userId) : c.html(providerPage(provider));
    }

    const form = (await c.req.parseBody()) as Record<string, string>;
    if (form.cancel) return answer({ error: 'access_denied', error_description: 'access_denied' });
    try {
      const [userId, id] = [await pool.withLock(() => federate(provider, form, clientId)), randomUUID()];
      sessions.set(id, { userId, until: now() + SESSION.lifetime });
      setCookie(c, SESSION.cookie, id, { path: HOSTED_PATH, httpOnly: true });
      return grant(userId);
    } catch (error) {
      return answer({ error: 'invalid_request', error_description: (error as Error).message });
    }
  });

  routes.post('/oauth2/token', async (c) => {
    const { code = '', code_verifier: verifier = '' } = (await c.req.parseBody()) as Partial<
      Record<string, string>
    >;
    const granted = codes.get(code);
    codes.delete(code);
    if (granted?.challenge !== sha256(verifier)) return c.json({ error: 'invalid_grant' }, 400);
    const issued = (await tokens.logIn(granted.userId)).tokens;
    return c.json({
      access_token: issued.AccessToken,
      id_token: issued.IdToken,
      refresh_token: issued.RefreshToken,
      token_type: issued.TokenType,
      expires_in: issued.ExpiresIn,
    });
  });

  return routes;
}
