import { Image } from '@mantine/core';
import { CERTIFICATE_SIZE } from '#shared/assessment/certificates/design';

export function CertificateImage({ src, alt }: { src: string; alt: string }) {
  const { width, height } = CERTIFICATE_SIZE;
  return (
    <Image
      src={src}
      alt={alt}
      radius="sm"
      bg="var(--color-surface)"
      bd="1px solid var(--color-line)"
      style={{ aspectRatio: width / height }}
    />
  );
}
