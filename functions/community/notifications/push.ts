import { previewOf, type PushMessage } from '#shared/community/notifications/rules';
import { HOUR, SECOND, toEpochSeconds } from '#shared/time';
import { findLetterhead } from '../../platform/brand';
import { getParameter } from '../../platform/parameters';
import { log, now, perFunction, setting } from '../../platform/runtime';
import type { OutgoingMessage } from '../../platform/tasks/kinds';
import { findTranslator } from '../../platform/translator';
import type { Subscription } from './channel-store';
import { findPushKeys } from './push-keys';

/** `busy` means that the service said it did not take the push. After `failed` it may have. */
type PushOutcome = 'sent' | 'gone' | 'busy' | 'failed';

const TIMEOUT = 10 * SECOND;

/** Apple asks that a token be renewed no more than once an hour. */
const TOKEN_REUSE = 2 * HOUR;

const tokens = perFunction(() => new Map<string, { authorization: string; until: number }>());

function outcomeOf(status: number): PushOutcome {
  if (status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  log().warn('A push service refused a push', { status });
  return status === 429 || status === 503 ? 'busy' : 'failed';
}

/** Loads all that sending needs, and returns a function that pushes the message to one subscription and never throws. */
export async function preparePush({ title, body, path, expiresAt }: OutgoingMessage) {
  const [webPush, { publicKey, privateKey }, siteUrl, brand] = await Promise.all([
    import('web-push'),
    findPushKeys(),
    getParameter('site-url'),
    findLetterhead(),
  ]);

  const subject = `https://${new URL(siteUrl).host}`;

  function authorizationFor(origin: string) {
    const kept = tokens().get(origin);
    if (kept && kept.until > now()) return kept.authorization;
    const { Authorization } = webPush.getVapidHeaders(origin, subject, publicKey, privateKey, 'aes128gcm');
    tokens().set(origin, { authorization: Authorization, until: now() + TOKEN_REUSE });
    return Authorization;
  }

  async function post({ endpoint, keys }: Subscription, language?: string) {
    const { translate } = await findTranslator(language);
    const message: PushMessage = {
      title: previewOf(translate(title)),
      body: previewOf(translate(body)),
      path,
      icon: brand?.icon,
    };
    const request = webPush.generateRequestDetails({ endpoint, keys }, JSON.stringify(message), {
      TTL: Math.max(0, toEpochSeconds(expiresAt - now())),
      // A dozing Android phone holds back any other, and a class's reminder cannot wait.
      urgency: expiresAt - now() < 2 * HOUR ? 'high' : 'normal',
      headers: { Authorization: authorizationFor(new URL(endpoint).origin) },
    });
    const reply = await fetch(endpoint.replace('https://', setting('PUSH_URL_PREFIX')), {
      method: 'POST',
      headers: request.headers,
      body: new Uint8Array(request.body),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    await reply.body?.cancel();
    return outcomeOf(reply.status);
  }

  return (subscription: Subscription, language?: string) =>
    post(subscription, language).catch((error: unknown): PushOutcome => {
      log().warn('A push could not be sent', { error });
      return 'failed';
    });
}
