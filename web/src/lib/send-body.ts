import { watchSilence, WHOLE_LIMIT } from './deadline';

interface Sending {
  method: 'POST' | 'PUT';
  url: string;
  body: FormData | Blob;
  signal?: AbortSignal;
  onSent?: (bytes: number) => void;
}

/** Gives the finished request, or nothing if it failed. `fetch` cannot report the progress of an upload. */
export function sendBody({ method, url, body, signal, onSent }: Sending) {
  signal?.throwIfAborted();
  const request = new XMLHttpRequest();
  const abort = () => request.abort();
  signal?.addEventListener('abort', abort);
  // The system takes in bytes well before the link has carried them, so an upload is silent for longer than a download.
  const { heard, stop } = watchSilence(abort, 2 * WHOLE_LIMIT);
  request.upload.addEventListener('progress', ({ loaded }) => {
    heard();
    onSent?.(loaded);
  });
  return new Promise<XMLHttpRequest | undefined>((resolve) => {
    request.addEventListener('loadend', () => {
      stop();
      signal?.removeEventListener('abort', abort);
      resolve(request.status >= 200 && request.status < 300 ? request : undefined);
    });
    request.open(method, url);
    request.send(body);
  });
}

/** Sends a file to the bucket by a signed form, which has to come before it. */
export function postFile(
  { url, fields }: { url: string; fields: Record<string, string> },
  file: File,
  watching?: Pick<Sending, 'signal' | 'onSent'>,
) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file })) body.append(name, value);
  return sendBody({ method: 'POST', url, body, ...watching });
}
