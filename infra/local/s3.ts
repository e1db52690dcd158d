import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import S3rver from 's3rver';
import { LOCAL_CREDENTIALS, LOOPBACK } from './addresses';
import { makeWritesAtomic, type ObjectStore } from './s3-atomic-writes';

/**
 * s3rver's continuation tokens need a cipher that Node no longer has, so every listing uses ListObjects v1,
 * which resumes from a key. `naming` returns the page, with that key in the named element if more follow.
 */
async function listAfter(url: URL, marker: string | null) {
  for (const name of ['versions', 'list-type', 'continuation-token']) url.searchParams.delete(name);
  if (marker) url.searchParams.set('marker', marker);
  const reply = await fetch(url);
  const xml = await reply.text();
  const last = xml.includes('<IsTruncated>true') && [...xml.matchAll(/<Key>(.*?)<\/Key>/g)].at(-1)?.[1];
  return {
    status: reply.status,
    naming: (next: string) =>
      last ? xml.replace('<IsTruncated>', (tag) => `<${next}>${last}</${next}>${tag}`) : xml,
  };
}

async function listFiles(url: URL) {
  const { status, naming } = await listAfter(url, url.searchParams.get('continuation-token'));
  return { status, xml: naming('NextContinuationToken') };
}

/** s3rver has no versioning, so list as S3 does an unversioned bucket: each file has the version `null`. */
async function listVersions(url: URL) {
  const { status, naming } = await listAfter(url, url.searchParams.get('key-marker'));
  const xml = naming('NextKeyMarker')
    .replaceAll('ListBucketResult', 'ListVersionsResult')
    .replaceAll('<Contents>', '<Version><VersionId>null</VersionId>')
    .replaceAll('</Contents>', '</Version>');
  return { status, xml };
}

export async function startS3(dataFolder: string) {
  const s3rver = new S3rver({ directory: join(dataFolder, 's3'), silent: true, vhostBuckets: false });
  makeWritesAtomic((s3rver as S3rver & { store: ObjectStore }).store);
  const answer = s3rver.callback();
  // s3rver's own `close` waits for idle connections, which would delay Ctrl-C.
  const server = createServer((request, response) => {
    const url = new URL(`http://${LOOPBACK}:${request.socket.localPort}${request.url}`);
    // The bucket's CORS rule, which lets the site's pages upload.
    const { origin } = request.headers;
    if (origin?.startsWith(`http://${LOOPBACK}:`)) {
      response.setHeader('access-control-allow-origin', origin);
      response.setHeader('access-control-allow-methods', 'POST, PUT');
      response.setHeader('access-control-expose-headers', 'ETag');
    }
    const list = url.searchParams.has('versions')
      ? listVersions
      : url.searchParams.has('list-type') && listFiles;
    if (request.method === 'OPTIONS') response.end();
    else if (!list) answer(request, response);
    else
      list(url).then(
        ({ status, xml }) => response.writeHead(status).end(xml),
        () => response.destroy(),
      );
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, LOOPBACK), 'listening');
  return {
    endpoint: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    credentials: LOCAL_CREDENTIALS,
    close: () => server.close().closeAllConnections(),
  };
}
