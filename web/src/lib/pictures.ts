import { invalidInput } from './api-error';

const JPEG_QUALITY = 0.9;

function refuseUnreadable(): never {
  throw invalidInput('That file is not a picture that we can read. Try a JPEG or a PNG.');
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
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  // A JPEG has no transparency, and would show black through it.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  const scale = Math.max(width / picture.width, height / picture.height);
  const [across, down] = [picture.width * scale, picture.height * scale];
  pen.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
  return canvas.toDataURL('image/jpeg', quality).replace(/^.*,/, '');
}
