import { BRAND_PICTURES } from '#shared/discovery/site/brand-pictures';
import { invalidInput } from '@/lib/api-error';
import { loadImage, toDataUrl } from '@/lib/pictures';
import { newCanvas, pixelsOf, scaledToFit } from './canvas';

const MAX_MEGABYTES = 30;
const MIN_SIDE = 32;
const WORKING_SIZE = { width: 1280, height: 1280 };

/** A phone may cut an icon to a circle, inside which a picture of this share of the side stays nearly whole. */
const SAFE_SHARE = 0.68;

/** Levels out of 255. A JPEG's white is never quite white. */
const [CLEAR, WHITE, LIGHT] = [8, 243, 215];

/** Finds the box around what is drawn, inside transparent margins or, in an opaque picture, white ones. */
function survey(canvas: HTMLCanvasElement) {
  const { data, width, height } = pixelsOf(canvas);
  const isOpaque = data.every((value, at) => at % 4 !== 3 || value > CLEAR);
  let left = width;
  let top = height;
  let right = -1;
  let bottom = -1;
  let drawn = 0;
  let brightness = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const red = data[4 * pixel] ?? 0;
    const green = data[4 * pixel + 1] ?? 0;
    const blue = data[4 * pixel + 2] ?? 0;
    if (isOpaque ? Math.min(red, green, blue) > WHITE : (data[4 * pixel + 3] ?? 0) <= CLEAR) continue;
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), y];
    drawn += 1;
    brightness += (red + green + blue) / 3;
  }
  if (drawn === 0) throw invalidInput('That picture is blank.');
  const trimmed = newCanvas(right - left + 1, bottom - top + 1);
  trimmed.context.drawImage(canvas, -left, -top);
  const fillsSquare =
    isOpaque && Math.min(trimmed.canvas.width, trimmed.canvas.height) > 0.95 * WORKING_SIZE.width;
  return { picture: trimmed.canvas, fillsSquare, isLight: !isOpaque && brightness / drawn > LIGHT };
}

/** Only pixels leave the browser, so nothing that an SVG or a photograph's metadata holds reaches the site. */
async function readUpload(file: File) {
  if (file.size > MAX_MEGABYTES * 1e6) throw invalidInput(`A picture may be ${MAX_MEGABYTES} MB at most.`);
  const image = await loadImage(await toDataUrl(file));
  if (file.type !== 'image/svg+xml' && Math.max(image.width, image.height) < MIN_SIDE)
    throw invalidInput(`That picture is too small to look sharp. Use one of ${MIN_SIDE} pixels or more.`);
  return survey(scaledToFit(image, WORKING_SIZE));
}

export const readLogo = async (file: File) =>
  scaledToFit((await readUpload(file)).picture, BRAND_PICTURES.logo);

/** An icon is opaque, since an iPhone shows black through a transparent one. */
export async function readIcon(file: File) {
  const { picture, fillsSquare, isLight } = await readUpload(file);
  const side = BRAND_PICTURES.icon.width;
  const { canvas, context } = newCanvas(side, side, isLight ? '#1f1f1f' : 'white');
  const scale = (SAFE_SHARE * side) / Math.max(picture.width, picture.height);
  const [width, height] = fillsSquare ? [side, side] : [picture.width * scale, picture.height * scale];
  context.drawImage(picture, (side - width) / 2, (side - height) / 2, width, height);
  return canvas;
}
