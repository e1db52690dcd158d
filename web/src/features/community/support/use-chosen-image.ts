import { useMutation } from '@tanstack/react-query';
import { MAX_IMAGE } from '#shared/community/support/rules';
import { readPicture, toSmallJpeg } from '@/lib/pictures';

/** The size limits for one screenful, so that it uploads quickly on a slow connection. */
const SCREENFUL = { pixels: 1600, bytes: 180_000, tallness: 2.4 };

/** A scrolling screenshot keeps this width, at which its text is readable. */
const READABLE_WIDTH = 720;

async function shrink(file: File) {
  const picture = await readPicture(file);
  const { width, height } = picture;
  const isLong = height / width > SCREENFUL.tallness;
  const maxBytes = isLong ? MAX_IMAGE.bytes : SCREENFUL.bytes;
  const fitted = isLong
    ? Math.min(READABLE_WIDTH / width, MAX_IMAGE.height / height)
    : SCREENFUL.pixels / Math.max(width, height);
  return toSmallJpeg(picture, fitted, maxBytes);
}

/** Its `data` is the chosen image as base64, small enough to send. */
export const useChosenImage = () => useMutation({ mutationFn: shrink });
