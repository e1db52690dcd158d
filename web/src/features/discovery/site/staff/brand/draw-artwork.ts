import { BRAND_PICTURES } from '#shared/discovery/site/brand-pictures';
import { primaryShadeOf } from '#shared/discovery/site/palette';
import { DEFAULT_BRAND } from '#shared/discovery/site/rules';
import type { SavedBrand } from '#shared/discovery/site/saved-brand';
import { sumOf } from '#shared/sum';
import { BRAND_COLOR } from '#shared/web-manifest';
import { drawAtom, drawIcon } from '@/lib/draw-emblem';
import { loadImage } from '@/lib/pictures';
import { newCanvas, type Picture, scaledToFit } from './canvas';

const MARGIN = 90;

const fontOf = (weight: number, size: number) =>
  `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;

/** For an academy that has no icon: its initial on its colour. */
function drawInitial(name: string, color: string) {
  const side = BRAND_PICTURES.icon.width;
  const { canvas, context } = newCanvas(side, side, color);
  context.fillStyle = context.strokeStyle = 'white';
  if (name === DEFAULT_BRAND) {
    drawAtom(context, side / 2, side / 2, 0.35 * side);
    return canvas;
  }
  const [first] = new Intl.Segmenter().segment(name);
  const initial = first?.segment.toUpperCase() ?? '';
  context.font = fontOf(700, 0.58 * side);
  context.textAlign = 'center';
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = context.measureText(initial);
  context.fillText(initial, side / 2, (side + above - below) / 2, 0.7 * side);
  return canvas;
}

function wrap(context: CanvasRenderingContext2D, text: string, width: number) {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function drawPreview({ name, tagline = '' }: SavedBrand, color: string, icon: Picture) {
  const { width, height } = BRAND_PICTURES.preview;
  const { canvas, context } = newCanvas(width, height, color);
  const shadow = context.createLinearGradient(0, 0, width, height);
  shadow.addColorStop(0, 'transparent');
  shadow.addColorStop(1, 'rgb(0 0 0 / 55%)');
  context.fillStyle = shadow;
  context.fillRect(0, 0, width, height);

  const side = 140;
  const room = width - 2 * MARGIN;
  const lines = [
    { text: name, weight: 700, size: name.length > 22 ? 60 : 80 },
    { text: tagline, weight: 400, size: 36 },
  ].flatMap(({ text, weight, size }) => {
    context.font = fontOf(weight, size);
    return text
      ? wrap(context, text, room).map((line) => ({ line, font: context.font, step: 1.4 * size }))
      : [];
  });
  let y = (height - side - sumOf(lines, ({ step }) => step)) / 2;
  drawIcon(context, icon, MARGIN, y, side);
  y += side;
  context.fillStyle = 'white';
  for (const { line, font, step } of lines) {
    context.font = font;
    y += step;
    context.fillText(line, MARGIN, y, room);
  }
  return canvas;
}

/** The app's icons and the picture for link previews. The default brand has its own, and needs none. */
export async function drawArtwork(brand: SavedBrand) {
  if (brand.name === DEFAULT_BRAND && !brand.color && !brand.icon) return undefined;
  const color = primaryShadeOf(brand.color ?? BRAND_COLOR);
  const source = brand.icon ? await loadImage(brand.icon) : drawInitial(brand.name, color);
  return {
    icon: scaledToFit(source, BRAND_PICTURES.icon),
    smallIcon: scaledToFit(source, BRAND_PICTURES.smallIcon),
    preview: drawPreview(brand, color, source),
  };
}
