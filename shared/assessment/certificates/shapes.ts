export interface PathShape {
  /** SVG path data. */
  path: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  opacity?: number;
}

/** One line, with `y` at its baseline. The font shrinks if the line would be wider than `maxWidth`. */
export interface TextShape {
  text: string;
  x: number;
  y: number;
  size: number;
  weight: 400 | 700;
  color: string;
  align: 'left' | 'center';
  maxWidth: number;
}

/** A square picture with rounded corners. */
export interface PictureShape {
  /** A `data:` URL. */
  picture: string;
  x: number;
  y: number;
  size: number;
  radius: number;
}

export type Shape = PathShape | TextShape | PictureShape;

/** The width of an average letter, in ems, for where there is no font to measure. */
const LETTER_WIDTH = 0.62;

const escape = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const pathElement = ({ path, fill = 'none', stroke = 'none', strokeWidth = 1, opacity = 1 }: PathShape) =>
  `<path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${strokeWidth}" opacity="${opacity}"/>`;

function pictureElement({ picture, x, y, size, radius }: PictureShape) {
  const box = `x="${x}" y="${y}" width="${size}" height="${size}"`;
  return `<clipPath id="at-${x}-${y}"><rect ${box} rx="${radius}"/></clipPath><image ${box} href="${escape(picture)}" clip-path="url(#at-${x}-${y})"/>`;
}

function textElement({ text, x, y, size, weight, color, align, maxWidth }: TextShape) {
  const fitted = Math.min(size, maxWidth / (LETTER_WIDTH * text.length));
  const anchor = align === 'center' ? 'middle' : 'start';
  return `<text x="${x}" y="${y}" font-size="${fitted}" font-weight="${weight}" fill="${color}" text-anchor="${anchor}">${escape(text)}</text>`;
}

/** A complete SVG document, usable in an `img`. Text uses the viewer's fonts unless `renderText` is given. */
export function toSvg(
  shapes: Shape[],
  { width, height }: { width: number; height: number },
  drawText = textElement,
) {
  const elements = shapes.map((shape) => {
    if ('path' in shape) return pathElement(shape);
    return 'picture' in shape ? pictureElement(shape) : drawText(shape);
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'Noto Sans', system-ui, sans-serif">${elements.join('')}</svg>`;
}
