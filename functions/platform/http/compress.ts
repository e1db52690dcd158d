import { gzipSync } from 'node:zlib';
import type { APIGatewayProxyStructuredResultV2 as Reply } from 'aws-lambda';

/** CloudFront's own threshold. A shorter body fits in one packet anyway. */
const MIN_BYTES = 1000;

/** `gzip;q=0` means that gzip is not accepted. */
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

/** For a response that CloudFront may not cache, since it then does not compress it either. */
export function compressReply(reply: Reply, acceptEncoding = ''): Reply {
  const { body = '', headers } = reply;
  if (Buffer.byteLength(body) < MIN_BYTES || !ACCEPTS_GZIP.test(acceptEncoding)) return reply;
  return {
    ...reply,
    headers: { ...headers, 'content-encoding': 'gzip', vary: 'accept-encoding' },
    body: gzipSync(body).toString('base64'),
    isBase64Encoded: true,
  };
}
