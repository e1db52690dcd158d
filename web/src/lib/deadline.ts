import { SECOND } from '#shared/time';
import { timedOut } from './api-error';

/** A connection that carries no data for this long has hung. A slow one keeps sending something. */
export const SILENCE_LIMIT = 10 * SECOND;

/** For work that shows no progress, such as another library's request or a script's download. */
export const WHOLE_LIMIT = 30 * SECOND;

/** Calls `onSilent` unless `heard` is called often enough, or `stop` is. */
export function watchSilence(onSilent: () => void, limit = SILENCE_LIMIT) {
  let timer = setTimeout(onSilent, limit);
  const stop = () => clearTimeout(timer);
  function heard() {
    stop();
    timer = setTimeout(onSilent, limit);
  }
  return { heard, stop };
}

/** Stops waiting for work that cannot be cancelled. */
export function withDeadline<Value>(work: Promise<Value>, limit = WHOLE_LIMIT) {
  return new Promise<Value>((resolve, reject) => {
    const { stop } = watchSilence(() => reject(timedOut()), limit);
    work.then(resolve, reject).finally(stop);
  });
}

/**
 * Fetches a response with its whole body. The idle timeout applies before the headers and within the body.
 */
export async function fetchWhole(url: string, init: RequestInit = {}, limit = SILENCE_LIMIT) {
  const cancel = new AbortController();
  const { heard, stop } = watchSilence(() => cancel.abort(), limit);
  try {
    const reply = await fetch(url, { ...init, signal: cancel.signal });
    heard();
    const progress = reply.clone().body?.pipeTo(new WritableStream({ write: heard }));
    const [body] = await Promise.all([reply.blob(), progress]);
    return new Response(body.size > 0 ? body : null, reply);
  } catch (error) {
    throw cancel.signal.aborted ? timedOut() : error;
  } finally {
    stop();
  }
}
