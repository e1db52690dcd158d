import { gzipSync } from 'node:zlib';
import { listen } from '#infra/local/listen';

function compressed(bytes, type) {
  const isText = /text|svg|json/.test(type);
  const headers = { 'content-type': type, ...(isText && { 'content-encoding': 'gzip' }) };
  return [isText ? gzipSync(bytes) : bytes, { headers }];
}

/** A server that answers from memory: `html` for a page, and the academy's own copy of any file. */
export async function serveCopy(html, siteUrl) {
  const page = compressed(html, 'text/html');
  const files = new Map();
  async function fetchFile(path) {
    const reply = await fetch(siteUrl + path);
    return compressed(Buffer.from(await reply.arrayBuffer()), reply.headers.get('content-type'));
  }
  const server = await listen();
  server.answerWith(async ({ url }) => {
    const { pathname } = new URL(url);
    if (!pathname.includes('.')) return new Response(...page);
    if (!files.has(pathname)) files.set(pathname, fetchFile(pathname));
    return new Response(...(await files.get(pathname)));
  });
  return server;
}
