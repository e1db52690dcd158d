import { imageMeta } from 'image-meta';
import { msg, phrase } from '#shared/text/messages';
import { InvalidInput, TooLarge } from './errors';

const JPEG_START = Buffer.from([0xff, 0xd8, 0xff]);

function sizeOf(jpeg: Buffer): { width?: number; height?: number } {
  try {
    return jpeg.subarray(0, 3).equals(JPEG_START) ? imageMeta(jpeg) : {};
  } catch {
    return {};
  }
}

/** Validates a request's `jpeg` field, which the browser has already resized. */
export function readJpeg(base64: string, max: { width: number; height: number; bytes: number }) {
  const bytes = Buffer.from(base64, 'base64');
  const { width, height } = sizeOf(bytes);
  if (!width || !height) throw new InvalidInput(msg('jpeg: Not a JPEG picture'));
  if (width > max.width || height > max.height || bytes.length > max.bytes)
    throw new TooLarge(
      phrase('A picture may be {width} by {height} pixels and {size} kB at most.', {
        width: max.width,
        height: max.height,
        size: max.bytes / 1000,
      }),
    );
  return { bytes, width, height };
}
