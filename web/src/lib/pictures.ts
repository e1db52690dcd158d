import { t } from '#shared/text/messages';
import { invalidInput } from './api-error';

const JPEG_QUALITY = 0.9;
const FALLING_QUALITIES = [0.8, 0.55, 0.35];

function refuseUnreadable(): never {
  throw invalidInput(t('That file is not a picture that we can read. Try a JPEG or a PNG.'));
}

export const readPicture = (file: File) => createImageBitmap(file).catch(refuseUnreadable);

export const toDataUrl = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', reject);
    reader.readAsDataURL(blob);
  });

/** Unlike `readPicture`, this takes an SVG too. */
export async function loadImage(src: string) {
  const image = Object.assign(new Image(), { src });
  await image.decode().catch(refuseUnreadable);
  return image;
}

/**
 * Scales and crops the picture to this size, as base64. Re-encoding also strips its EXIF location and time.
 */
export function toJpeg(picture: ImageBitmap, width: number, height: number, quality = JPEG_QUALITY) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // A JPEG has no transparency, and would show black through it.
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  const scale = Math.max(width / picture.width, height / picture.height);
  const [across, down] = [picture.width * scale, picture.height * scale];
  context.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
  return canvas.toDataURL('image/jpeg', quality).replace(/^.*,/, '');
}

/** The picture at this scale or less, and at the best quality that fits in `maxBytes`. It is never enlarged. */
export function toSmallJpeg(picture: ImageBitmap, maxScale: number, maxBytes: number) {
  for (let scale = Math.min(1, maxScale); ; scale *= 0.8) {
    const scaled = (side: number) => Math.max(1, Math.round(side * scale));
    for (const quality of FALLING_QUALITIES) {
      const jpeg = toJpeg(picture, scaled(picture.width), scaled(picture.height), quality);
      if (jpeg.length * 0.75 <= maxBytes) return jpeg;
    }
  }
}
