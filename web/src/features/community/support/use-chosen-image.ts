import { useMutation } from '@tanstack/react-query';
import { MAX_IMAGE } from '#shared/community/support/rules';
import { readPicture, toJpeg } from '@/lib/pictures';

/** The size limits for one screenful, so that it uploads quickly on a slow connection. */
const SCREENFUL = { pixels: 1600, bytes: 180_000, tallness: 2.4 };

/** A scrolling screenshot keeps this width, at which its text is readable. */
const READABLE_WIDTH = 720;

const QUALITIES = [0.8, 0.55, 0.35];

async function shrink(file: File) {
  const picture = await readPicture(file);
  const { width, height } = picture;
  const isLong = height / width > SCREENFUL.tallness;
  const maxBytes = isLong ? MAX_IMAGE.bytes : SCREENFUL.bytes;
  const fitted = isLong
    ? Math.min(READABLE_WIDTH / width, MAX_IMAGE.height / height)
    : SCREENFUL.pixels / Math.max(width, height);
  for (let scale = Math.min(1, fitted); ; scale *= 0.8) {
    const scaled = (side: number) => Math.max(1, Math.round(side * scale));
    for (const quality of QUALITIES) {
      const jpeg = toJpeg(picture, scaled(width), scaled(height), quality);
      if (jpeg.length * 0.75 <= maxBytes) return jpeg;
    }
  }
}

/** Its `data` is the chosen image as base64, small enough to send. */
export const useChosenImage = () => useMutation({ mutationFn: shrink });
