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
  request.upload.addEventListener('progress', ({ loaded }) => onSent?.(loaded));
  return new Promise<XMLHttpRequest | undefined>((resolve) => {
    request.addEventListener('loadend', () => {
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
