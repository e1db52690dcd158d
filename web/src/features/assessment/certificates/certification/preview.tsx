import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { CertificationOffer } from '#shared/assessment/certificates/api';
import { CERTIFICATE_SIZE, certificateShapes } from '#shared/assessment/certificates/design';
import { toSvg } from '#shared/assessment/certificates/shapes';
import { t } from '#shared/text/messages';
import { serverTime } from '@/lib/config';
import { toDataUrl } from '@/lib/pictures';
import { site } from '@/lib/site';
import { CertificateImage } from '../certificate-image';

/** The certificate as it would be today, rendered from the same design as the real one. */
export function Preview({
  offer: { course, signatures },
  holder,
}: {
  offer: Pick<CertificationOffer, 'signatures'> & { course: { name: string } };
  holder?: string;
}) {
  const [issuedAt] = useState(serverTime);
  const { name, color, icon, smallIcon = icon } = site.brand;
  // An SVG in an `img` may load nothing, so the icon has to be inside it.
  const { data: inlined } = useQuery({
    queryKey: ['inlined', smallIcon],
    queryFn: smallIcon ? async () => toDataUrl(await (await fetch(smallIcon)).blob()) : skipToken,
    staleTime: Infinity,
  });
  const content = {
    issuer: name,
    color,
    icon: smallIcon && (inlined ?? 'data:,'),
    holder: holder || t('Your Name'),
    courseName: course.name,
    issuedAt,
    signatures,
  };
  const svg = toSvg(certificateShapes(content), CERTIFICATE_SIZE);
  return (
    <CertificateImage
      src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
      alt={t('A sample certificate for {name}', { name: content.holder })}
    />
  );
}
