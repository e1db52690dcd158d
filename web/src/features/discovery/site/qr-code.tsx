import { Image } from '@mantine/core';
import { renderSVG } from 'uqr';

/** Black on white in both themes, with a quiet border, as scanners need. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const svg = renderSVG(text, { border: 4, ecc: 'M' });
  return (
    <Image src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label} w={200} h={200} radius="md" />
  );
}
