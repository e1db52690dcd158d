import { startIdleTimer, TOTAL_TIMEOUT } from './timeout';

interface Sending {
  method: 'POST' | 'PUT';
  url: string;
  body: FormData | Blob;
  signal?: AbortSignal;
  onSent?: (bytes: number) => void;
}

/** Returns the finished request, or undefined if it failed. `fetch` cannot report upload progress. */
export function sendBody({ method, url, body, signal, onSent }: Sending) {
  signal?.throwIfAborted();
  const request = new XMLHttpRequest();
  const abort = () => request.abort();
  signal?.addEventListener('abort', abort);
  // The OS buffers bytes well before sending them, so an upload needs a longer idle timeout than a download.
  const { heard, stop } = startIdleTimer(abort, 2 * TOTAL_TIMEOUT);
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

/** Uploads a file to S3 by a presigned POST, whose fields must come before the file. */
export function postFile(
  { url, fields }: { url: string; fields: Record<string, string> },
  file: File,
  watching?: Pick<Sending, 'signal' | 'onSent'>,
) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file })) body.append(name, value);
  return sendBody({ method: 'POST', url, body, ...watching });
}
