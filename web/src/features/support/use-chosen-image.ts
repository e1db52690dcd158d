import { useMutation } from '@tanstack/react-query';
import { MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS } from '#shared/support';
import { readPicture, toJpeg } from '../../lib/pictures';

const IMAGE_QUALITY = 0.8;

async function shrink(file: File) {
  const picture = await readPicture(file);
  const { width, height } = picture;
  for (let scale = Math.min(1, MAX_IMAGE_PIXELS / Math.max(width, height)); ; scale *= 0.8) {
    const scaled = (side: number) => Math.max(1, Math.round(side * scale));
    const jpeg = toJpeg(picture, scaled(width), scaled(height), IMAGE_QUALITY);
    if (jpeg.length * 0.75 <= MAX_IMAGE_BYTES) return jpeg;
  }
}

/** Its `data` is the chosen image as base64, small enough to send. */
export const useChosenImage = () => useMutation({ mutationFn: shrink });
