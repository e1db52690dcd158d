import { LINK_TICKET, OAUTH_RETURN_PATH, type Provider } from '#shared/accounts/auth/providers';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { config } from '@/lib/config';
import { refetchTopic } from '@/lib/invalidations';
import { logOutOfPoolThenVisit } from '@/lib/pool-logout';

const LINKING = 'provider-linking';

interface Linking {
  provider: Provider;
  /** The OAuth `state`, which Cognito returns and which proves that this tab began the flow. */
  state: string;
}

/** This OAuth flow bypasses Amplify, so the student stays logged in throughout. */
export async function redirectToLinkProvider(provider: Provider, code?: string) {
  const { clientId } = await api.waysIn.approveLink({ provider, code });
  const state = crypto.randomUUID();
  sessionStorage.setItem(LINKING, JSON.stringify({ provider, state } satisfies Linking));
  const query = new URLSearchParams({
    client_id: clientId,
    identity_provider: provider,
    redirect_uri: location.origin + OAUTH_RETURN_PATH,
    response_type: 'code',
    scope: 'openid',
    prompt: 'select_account',
    state,
  });
  logOutOfPoolThenVisit(`https://${config.auth.social?.domain}/oauth2/authorize?${query.toString()}`);
}

/** The provider whose OAuth callback is the current URL, if the flow was started to link it. */
export function providerBeingLinked() {
  const linking = JSON.parse(sessionStorage.getItem(LINKING) ?? 'null') as Linking | null;
  return linking?.state === new URLSearchParams(location.search).get('state') ? linking.provider : undefined;
}

export async function finishLinking(provider: Provider) {
  const query = new URLSearchParams(location.search);
  const ticket = new RegExp(`${LINK_TICKET}(\\w+)`).exec(query.get('error_description') ?? '')?.[1];
  if (!ticket) {
    const why =
      query.get('error') === 'access_denied'
        ? t('It was cancelled.')
        : t('{provider} did not say who you are.', { provider });
    throw new ApiError(400, 'provider_failed', why);
  }
  await api.waysIn.linkProvider({ ticket });
  await refetchTopic('me');
  return provider;
}
