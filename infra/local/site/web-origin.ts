import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/utils/compress';
import { getMimeType } from 'hono/utils/mime';
import { APP_ROUTES_FUNCTION, CACHE_CONTROL } from '../../cdn';
import { BRIDGE_TAG } from '../cognito/hosted-domain';
import { accessDenied } from './files-origin';

/** The production build, or Vite's server while developing. */
export type WebSource = { folder: string } | { devServer: string };

// The same function that CloudFront runs.
const rewrite = runInNewContext(`(${APP_ROUTES_FUNCTION})`) as (event: { request: { uri: string } }) => {
  uri: string;
};

/** Assets are immutable, so each is compressed once and cached. */
const gzipCache = new Map<string, Buffer>();

async function fromFolder(folder: string, request: Request) {
  if (!['GET', 'HEAD'].includes(request.method)) return accessDenied();
  const { uri } = rewrite({ request: { uri: new URL(request.url).pathname } });
  const file = await readFile(join(folder, uri)).catch(() => undefined);
  if (!file) return accessDenied();
  const type = getMimeType(uri) ?? 'application/octet-stream';
  const isAsset = uri.startsWith('/assets/');
  const headers = { 'content-type': type, 'cache-control': CACHE_CONTROL[isAsset ? 'assets' : 'pages'] };
  const takesGzip = request.headers.get('accept-encoding')?.includes('gzip');
  if (!isAsset || !takesGzip || !COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type))
    return new Response(file, { headers });
  if (!gzipCache.has(uri)) gzipCache.set(uri, gzipSync(file));
  return new Response(gzipCache.get(uri), { headers: { ...headers, 'content-encoding': 'gzip' } });
}

async function fromDevServer(devServer: string, request: Request) {
  const { pathname, search } = new URL(request.url);
  const reply = await fetch(devServer + pathname + search, {
    headers: { accept: request.headers.get('accept') ?? '' },
  });
  return new Response(reply.body, reply);
}

export const webOrigin = (source: WebSource) => async (request: Request) => {
  const reply = await ('folder' in source
    ? fromFolder(source.folder, request)
    : fromDevServer(source.devServer, request));
  if (!reply.headers.get('content-type')?.startsWith('text/html')) return reply;
  reply.headers.delete('content-length');
  return new Response((await reply.text()).replace('<head>', `<head>${BRIDGE_TAG}`), reply);
};
