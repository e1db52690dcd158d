import { joinSentences, msg, phrase } from '#shared/text/messages';
import { MINUTE, toEpochSeconds } from '#shared/time';
import { ApiError } from './errors';
import { now } from './runtime';
import { any, atMost, contains, missing, type OrElse, sizeBelow, update } from './table';

/** A fixed-window rate limit per subject. Limit by account: a whole campus shares one IP address. */
export interface RateLimit {
  name: string;
  max: number;
  window: number;
}

export class TooManyRequests extends ApiError {
  constructor(
    readonly wait: number,
    reason: string = msg('Too many tries.'),
  ) {
    const minutes = Math.ceil(wait / MINUTE);
    super(
      429,
      'too_many_requests',
      joinSentences(
        reason,
        phrase('Please try again in {count, plural, one {# minute} other {# minutes}}.', { count: minutes }),
      ),
    );
  }
}

function currentWindow({ name, window }: RateLimit, subject: string) {
  const time = now();
  const end = (Math.floor(time / window) + 1) * window;
  return {
    key: { pk: `LIMIT#${name}#${subject}`, sk: String(end) },
    set: { type: 'limit', ttl: toEpochSeconds(end) },
    refusal: new TooManyRequests(end - time),
  };
}

/** Counts one use, or `amount` of them. When committed with other writes, it counts only if they succeed. */
export function consumeRateLimit(
  limit: RateLimit,
  subject: string,
  { orElse, amount = 1 }: { orElse?: OrElse; amount?: number } = {},
) {
  const { key, set, refusal } = currentWindow(limit, subject);
  return update(
    key,
    { set, add: { used: amount } },
    { if: any(missing(), atMost('used', limit.max - amount)), orElse: orElse ?? refusal },
  );
}

/** Counts distinct guesses; a repeat is free. Each is counted first, so a burst cannot evade the limit. */
export function consumeGuessLimit(limit: RateLimit, subject: string, guess: string) {
  const { key, set, refusal } = currentWindow(limit, subject);
  return update(
    key,
    { set, add: { guesses: new Set([guess]) } },
    { if: any(missing(), contains('guesses', guess), sizeBelow('guesses', limit.max)), orElse: refusal },
  );
}
