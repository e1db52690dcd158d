import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/utils/compress';
import { getMimeType } from 'hono/utils/mime';
import { CACHE_CONTROL } from '../../cdn';
import { inPackage } from '../../package-root';
import { BRIDGE_TAG } from '../cognito/hosted-domain';
import { routeAppRequest } from './app-routes';
import { accessDenied } from './files-origin';

/**
 * A build, or Vite's server while developing. The renderer belongs to the package's own build, so any other
 * source gets the plain shell.
 */
export type WebSource = { folder: string } | { devServer: string };

type Origin = (request: Request) => Promise<Response>;

/** Assets are immutable, so each is read and compressed once. */
const gzipCache = new Map<string, Buffer>();

async function fromFolder(folder: string, uri: string, request: Request) {
  const path = join(folder, uri);
  const type = getMimeType(uri) ?? 'application/octet-stream';
  const isAsset = uri.startsWith('/assets/');
  const headers = { 'content-type': type, 'cache-control': CACHE_CONTROL[isAsset ? 'assets' : 'pages'] };
  const takesGzip = request.headers.get('accept-encoding')?.includes('gzip');
  const compresses = isAsset && takesGzip && COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type);
  if (!compresses || !gzipCache.has(path)) {
    const file = await readFile(path).catch(() => undefined);
    if (!file) return accessDenied();
    if (!compresses) return new Response(file, { headers });
    gzipCache.set(path, gzipSync(file));
  }
  return new Response(gzipCache.get(path), { headers: { ...headers, 'content-encoding': 'gzip' } });
}

async function fromBuild(folder: string, api: Origin, request: Request) {
  if (!['GET', 'HEAD'].includes(request.method)) return accessDenied();
  const { url, group } = routeAppRequest(new URL(request.url), request.headers.get('cookie') ?? '');
  if (group && folder === inPackage('dist/web')) {
    const page = await api(new Request(url));
    if (!group.failoverCriteria.statusCodes.includes(page.status)) return page;
  }
  return fromFolder(folder, url.pathname, request);
}

async function fromDevServer(devServer: string, request: Request) {
  const { pathname, search } = new URL(request.url);
  const reply = await fetch(devServer + pathname + search, {
    headers: { accept: request.headers.get('accept') ?? '' },
  });
  return new Response(reply.body, reply);
}

export const webOrigin = (source: WebSource, api: Origin) => async (request: Request) => {
  const reply = await ('folder' in source
    ? fromBuild(source.folder, api, request)
    : fromDevServer(source.devServer, request));
  if (!reply.headers.get('content-type')?.startsWith('text/html')) return reply;
  reply.headers.delete('content-length');
  return new Response((await reply.text()).replace('<head>', `<head>${BRIDGE_TAG}`), reply);
};
