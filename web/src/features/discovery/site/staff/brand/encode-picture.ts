import { BRAND_PICTURES, type BrandPicture } from '#shared/discovery/site/brand-pictures';
import { newCanvas, pixelsOf } from './canvas';

const JPEG_QUALITIES = [0.9, 0.7, 0.5, 0.3];

/** A PNG has no quality to lower, so each of these has fewer levels of colour or larger pixels. A drawing fits at the first. */
const PNG_GRAINS = [
  { levelStep: 1, pixel: 1 },
  { levelStep: 5, pixel: 1 },
  { levelStep: 5, pixel: 2 },
  { levelStep: 15, pixel: 2 },
  { levelStep: 15, pixel: 4 },
];

function toPng(canvas: HTMLCanvasElement, { levelStep, pixel }: (typeof PNG_GRAINS)[number]) {
  const coarse = newCanvas(canvas.width / pixel, canvas.height / pixel);
  coarse.context.drawImage(canvas, 0, 0, coarse.canvas.width, coarse.canvas.height);
  const pixels = pixelsOf(coarse.canvas);
  pixels.data.set(pixels.data.map((value) => Math.round(value / levelStep) * levelStep));
  coarse.context.putImageData(pixels, 0, 0);
  const copy = newCanvas(canvas.width, canvas.height);
  copy.context.imageSmoothingEnabled = false;
  copy.context.drawImage(coarse.canvas, 0, 0, canvas.width, canvas.height);
  return copy.canvas.toDataURL();
}

/** The picture as base64, as fine as its limit in bytes allows. */
export function encodePicture(kind: BrandPicture, canvas: HTMLCanvasElement) {
  const encodings =
    kind === 'preview'
      ? JPEG_QUALITIES.map((quality) => () => canvas.toDataURL('image/jpeg', quality))
      : PNG_GRAINS.map((grain) => () => toPng(canvas, grain));
  let data = '';
  for (const encode of encodings) {
    data = encode().replace(/^.*,/, '');
    if (data.length * 0.75 <= BRAND_PICTURES[kind].bytes) break;
  }
  return data;
}
