import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 as Reply } from 'aws-lambda';
import QuickLRU from 'quick-lru';
import { PUBLIC_CACHE_CONTROL } from '#shared/api/http';
import { certificatePaths, readPublicId } from '#shared/assessment/certificates/public-id';
import { slugify } from '#shared/content/catalog/paths';
import { SECOND } from '#shared/time';
import { cameThroughCdn } from '../../../platform/http/origin';
import { getParameter } from '../../../platform/parameters';
import { perFunction } from '../../../platform/runtime';
import { findByPublicId } from '../store';
import { certificateOf } from '../views';
import { withPreviewTags } from './preview-tags';
import { renderDocument, renderImage } from './render';

const FILES = [
  { address: 'imageUrl', type: 'image/jpeg', extension: 'jpg', render: renderImage },
  { address: 'pdfUrl', type: 'application/pdf', extension: 'pdf', render: renderDocument },
] as const;

/** Keyed by the file's whole content, so a revoked or corrected certificate is rendered again. */
const renderCache = perFunction(() => new QuickLRU<string, string>({ maxSize: 50 }));

const reply = (statusCode: number, type: string, body: string, headers = {}): Reply => ({
  statusCode,
  body,
  // Anyone with the link may see a certificate, but search engines should not index its holder.
  headers: {
    'content-type': type,
    'cache-control': PUBLIC_CACHE_CONTROL,
    'x-robots-tag': 'noindex',
    ...headers,
  },
});

async function loadIcon(path: string) {
  const { readFile } = await import('../../../platform/files');
  return `data:image/png;base64,${(await readFile(path.slice(1))).toString('base64')}`;
}

/** Not cached, since the page names the scripts of the latest deploy. */
async function fetchAppPage(siteUrl: string) {
  const response = await fetch(`${siteUrl}/index.html`, { signal: AbortSignal.timeout(5 * SECOND) });
  if (!response.ok) throw new Error(`The app's page gave ${response.status}.`);
  return response.text();
}

/**
 * Serves a certificate's page, image and PDF. They are rendered on demand, so no stored file can be lost or
 * outlive the record.
 */
export async function servePages({ rawPath, headers }: APIGatewayProxyEventV2): Promise<Reply> {
  if (!cameThroughCdn(headers)) return { statusCode: 403 };
  const publicId = readPublicId(rawPath);
  const [siteUrl, record] = await Promise.all([
    getParameter('site-url'),
    publicId ? findByPublicId(publicId) : undefined,
  ]);
  const certificate = record && certificateOf(record);
  const file = FILES.find(({ address }) => publicId && certificatePaths(publicId)[address] === rawPath);

  if (!file) {
    const page = await fetchAppPage(siteUrl);
    const html = certificate ? withPreviewTags(page, certificate, siteUrl) : page;
    return reply(200, 'text/html; charset=utf-8', html);
  }
  if (!certificate) return reply(404, 'text/plain; charset=utf-8', 'That certificate was not found.');

  const { signatures, revoked, letterhead: { color, icon } = {} } = record;
  const content = { ...certificate, signatures, revoked, color, url: siteUrl + certificate.verifyPath };
  const key = JSON.stringify([file.type, content, icon]);
  const body =
    renderCache().get(key) ??
    (await file.render({ ...content, icon: icon && (await loadIcon(icon)) })).toString('base64');
  renderCache().set(key, body);
  const fileName = encodeURIComponent(
    `${slugify(certificate.issuer)}-${certificate.publicId}.${file.extension}`,
  );
  const disposition = { 'content-disposition': `inline; filename*=UTF-8''${fileName}` };
  return { ...reply(200, file.type, body, disposition), isBase64Encoded: true };
}
