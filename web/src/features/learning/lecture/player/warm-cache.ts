/** Puts a file in the browser's cache ahead of hls.js, which fetches each only when it has the one before. */
export const warmCache = (url: string) =>
  void fetch(url)
    .then((reply) => reply.arrayBuffer())
    .catch(() => undefined);
