import { escapeUTF8 } from 'entities/escape';
import type { Certificate } from '#shared/assessment/certificates/api';
import { certificateDate } from '#shared/assessment/certificates/design';
import { IMAGE_SIZE } from './render';

/** Messengers and social sites run no scripts, so link preview tags have to be in the HTML. */
export function withPreviewTags(page: string, certificate: Certificate, siteUrl: string) {
  const { holder, courseName, issuer, grade, issuedAt, status } = certificate;
  const valid = status === 'valid';
  const tags = {
    'og:type': 'website',
    'og:site_name': issuer,
    'og:title': `${valid ? 'Certificate' : 'Revoked certificate'} in ${courseName}: ${holder}`,
    'og:description': valid
      ? `${holder} passed the ${courseName} certification of ${issuer} with grade ${grade} on ${certificateDate(issuedAt)}.`
      : `${issuer} has revoked this certificate.`,
    'og:url': siteUrl + certificate.verifyPath,
    'og:image': siteUrl + certificate.imageUrl,
    'og:image:type': 'image/jpeg',
    'og:image:width': String(IMAGE_SIZE.width),
    'og:image:height': String(IMAGE_SIZE.height),
  };
  const head = [
    ...Object.entries(tags).map(
      ([property, content]) => `<meta property="${property}" content="${escapeUTF8(content)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ];
  return page.replace('</head>', () => `${head.join('\n')}\n</head>`);
}
