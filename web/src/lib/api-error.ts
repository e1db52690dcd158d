import { englishOf, msg, t, type Translatable } from '#shared/text/messages';

/** The server names the field of a validation error first, as in `name: Enter a name`. */
function translate(message: Translatable) {
  const [field = ''] = /^[\w.]+: /.exec(englishOf(message)) ?? [];
  return (
    field +
    t(
      typeof message === 'string'
        ? message.slice(field.length)
        : { ...message, english: message.english.slice(field.length) },
    )
  );
}

/** A failed call, in the student's language. `code` is the API's own, or `offline` when there was no response. */
export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: Translatable,
  ) {
    super(translate(message));
  }
}

export const OFFLINE_MESSAGE = msg('We could not reach the academy. Check your connection.');

export const offlineError = () => new ApiError(0, 'offline', OFFLINE_MESSAGE);

class TimedOut extends ApiError {}

/** A timeout is treated as a lost connection, so its code is also `offline`. */
export const timeoutError = () => new TimedOut(0, 'offline', OFFLINE_MESSAGE);

export const hasTimedOut = (error: unknown) => error instanceof TimedOut;

/** A client-side validation error, which a form shows as it would the server's. */
export const invalidInput = (message: string) => new ApiError(400, 'invalid_input', message);

export const hasCode = (error: unknown, code: string) => error instanceof ApiError && error.code === code;

export const isOffline = (error: unknown) => hasCode(error, 'offline');

/** Whether a retry may succeed. */
export const isTransient = (error: unknown) =>
  error instanceof ApiError && (error.code === 'unavailable' || error.status === 0 || error.status >= 500);

export const messageOf = (error: unknown) =>
  error instanceof ApiError ? error.message : t('Something went wrong.');

/** For an id taken from the URL, where a malformed id is treated as not found. */
export const isUnknownId = (error: unknown) => error instanceof ApiError && [400, 404].includes(error.status);
