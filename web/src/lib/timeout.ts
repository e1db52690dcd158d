import { SECOND } from '#shared/time';
import { timeoutError } from './api-error';

/** A connection that carries no data for this long has hung. A slow one keeps sending something. */
export const IDLE_TIMEOUT = 10 * SECOND;

/** For work that shows no progress, such as another library's request or a script's download. */
export const TOTAL_TIMEOUT = 30 * SECOND;

/** Calls `onSilent` unless `heard` is called often enough, or `stop` is. */
export function startIdleTimer(onSilent: () => void, limit = IDLE_TIMEOUT) {
  let timer = setTimeout(onSilent, limit);
  const stop = () => clearTimeout(timer);
  function heard() {
    stop();
    timer = setTimeout(onSilent, limit);
  }
  return { heard, stop };
}

/** Stops waiting for work that cannot be cancelled. */
export function withTimeout<Value>(work: Promise<Value>, limit = TOTAL_TIMEOUT) {
  return new Promise<Value>((resolve, reject) => {
    const { stop } = startIdleTimer(() => reject(timeoutError()), limit);
    work.then(resolve, reject).finally(stop);
  });
}

/**
 * Fetches a response with its whole body. The idle timeout applies before the headers and within the body.
 */
export async function fetchWithIdleTimeout(url: string, init: RequestInit = {}, limit = IDLE_TIMEOUT) {
  const cancel = new AbortController();
  const { heard, stop } = startIdleTimer(() => cancel.abort(), limit);
  try {
    const reply = await fetch(url, { ...init, signal: cancel.signal });
    heard();
    const progress = reply.clone().body?.pipeTo(new WritableStream({ write: heard }));
    const [body] = await Promise.all([reply.blob(), progress]);
    return new Response(body.size > 0 ? body : null, reply);
  } catch (error) {
    throw cancel.signal.aborted ? timeoutError() : error;
  } finally {
    stop();
  }
}
