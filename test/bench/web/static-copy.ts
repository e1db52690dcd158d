import { gzipSync } from 'node:zlib';
import { listen } from '#infra/local/listen';

function compressed(bytes, type) {
  const isText = /text|svg|json/.test(type);
  const headers = { 'content-type': type, ...(isText && { 'content-encoding': 'gzip' }) };
  return [isText ? gzipSync(bytes) : bytes, { headers }];
}

const SCRIPTS = /<script\b.*?<\/script>|<link[^>]* as="fetch"[^>]*>/gs;

/** A server that answers from memory, with the page's HTML less its scripts and data, and with its files. */
export async function serveCopy(siteUrl, pagePath) {
  const html = await (await fetch(siteUrl + pagePath)).text();
  const page = compressed(html.replace(SCRIPTS, ''), 'text/html');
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
