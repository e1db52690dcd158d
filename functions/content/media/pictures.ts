import type { PosterSize } from '#shared/content/media/keys';

const MAX_PIXELS = 50_000_000;
const PHOTO_SIZE = 320;
const FIGURE_SIZE = 1200;

/** Drawing a picture afresh also drops what a camera wrote into it, such as where it was taken. */
async function opened(bytes: Uint8Array) {
  // On demand, since most calls of the functions that hold it draw nothing.
  const { default: sharp } = await import('sharp');
  return sharp(bytes, { autoOrient: true, limitInputPixels: MAX_PIXELS, failOn: 'error' }).flatten({
    background: 'white',
  });
}

const redraw = async (bytes: Uint8Array, width: number, height: number, fit: 'cover' | 'contain') =>
  (await opened(bytes)).resize(width, height, { fit }).jpeg({ quality: 82, progressive: true }).toBuffer();

/** A picture is cropped to 16:9. A video's frame is shown whole, between black bars if need be. */
export const drawPoster = (bytes: Uint8Array, size: PosterSize, from: 'picture' | 'frame') =>
  redraw(bytes, size, (size * 9) / 16, from === 'picture' ? 'cover' : 'contain');

export const drawPhoto = (bytes: Uint8Array) => redraw(bytes, PHOTO_SIZE, PHOTO_SIZE, 'cover');

export const drawFigure = async (bytes: Uint8Array) =>
  (await opened(bytes))
    .resize(FIGURE_SIZE, FIGURE_SIZE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 90 })
    .toBuffer();

/** A failure to load the library is not the picture's fault, and travels on. */
export const canDraw = async (bytes: Uint8Array) =>
  (await opened(bytes))
    .resize(16, 16)
    .toBuffer()
    .then(Boolean, () => false);
