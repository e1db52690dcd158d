import type { PosterSize } from '#shared/content/media/keys';

const MAX_PIXELS = 50_000_000;
const PHOTO_SIZE = 320;
const FIGURE_SIZE = 1200;

/** Re-encoding a picture also strips its EXIF metadata, such as the location. */
async function openImage(bytes: Uint8Array) {
  // Loaded lazily, since most requests to these Lambdas process no image.
  const { default: sharp } = await import('sharp');
  return sharp(bytes, { autoOrient: true, limitInputPixels: MAX_PIXELS, failOn: 'error' }).flatten({
    background: 'white',
  });
}

const resizeImage = async (bytes: Uint8Array, width: number, height: number, fit: 'cover' | 'contain') =>
  (await openImage(bytes)).resize(width, height, { fit }).jpeg({ quality: 82, progressive: true }).toBuffer();

/** A picture is cropped to 16:9. A video's frame is shown whole, between black bars if need be. */
export const renderPoster = (bytes: Uint8Array, size: PosterSize, from: 'picture' | 'frame') =>
  resizeImage(bytes, size, (size * 9) / 16, from === 'picture' ? 'cover' : 'contain');

export const renderPhoto = (bytes: Uint8Array) => resizeImage(bytes, PHOTO_SIZE, PHOTO_SIZE, 'cover');

export const renderFigure = async (bytes: Uint8Array) =>
  (await openImage(bytes))
    .resize(FIGURE_SIZE, FIGURE_SIZE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 90 })
    .toBuffer();

/** A failure to load sharp says nothing about the picture, so that error propagates. */
export const isDecodableImage = async (bytes: Uint8Array) =>
  (await openImage(bytes))
    .resize(16, 16)
    .toBuffer()
    .then(Boolean, () => false);
