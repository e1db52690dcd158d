import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import jpeg from 'jpeg-js';
import { encode } from 'uqr';
import {
  CERTIFICATE_SIZE,
  type CertificateContent,
  certificateShapes,
} from '#shared/assessment/certificates/design';
import {
  type PathShape,
  type PictureShape,
  type TextShape,
  toSvg,
} from '#shared/assessment/certificates/shapes';
import { splitByFont } from '../../../platform/documents/fonts';
import { type Pdf, renderPdf, writeText } from '../../../platform/documents/pdf';
import { RASTERISER_FILE } from './rasteriser-file';

const PIXELS_PER_POINT = 2;
const JPEG_QUALITY = 90;

export const IMAGE_SIZE = {
  width: CERTIFICATE_SIZE.width * PIXELS_PER_POINT,
  height: CERTIFICATE_SIZE.height * PIXELS_PER_POINT,
};

type Content = Omit<CertificateContent, 'verification'> & { url: string };

const shapesOf = ({ url, ...content }: Content) =>
  certificateShapes({
    ...content,
    verification: { url, modules: encode(url, { ecc: 'M', border: 0 }).data },
  });

/**
 * Shapes a line of text (glyph positions in ems), and finds the font size and x position at which it fits.
 */
function layOutLine({ text, weight, x, size, align, maxWidth }: TextShape) {
  let pen = 0;
  const glyphs = splitByFont(text, weight).flatMap(({ text: run, font }) => {
    const { glyphs: shaped, positions } = font.layout(run);
    const em = 1 / font.unitsPerEm;
    return shaped.map((glyph, index) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const transform = `matrix(${em} 0 0 ${-em} ${pen + xOffset * em} ${-yOffset * em})`;
      pen += xAdvance * em;
      return { glyph, transform };
    });
  });
  const fitted = Math.min(size, maxWidth / pen);
  return { glyphs, size: fitted, left: align === 'center' ? x - (pen * fitted) / 2 : x };
}

/** Text goes to the rasteriser as outlines, so that the image and the PDF are shaped by the same code. */
function textToOutlines(shape: TextShape) {
  const { glyphs, size, left } = layOutLine(shape);
  const paths = glyphs.map(
    ({ glyph, transform }) => `<path transform="${transform}" d="${glyph.path.toSVG()}"/>`,
  );
  return `<g fill="${shape.color}" transform="translate(${left} ${shape.y}) scale(${size})">${paths.join('')}</g>`;
}

let rasteriser: Promise<void> | undefined;

export async function renderImage(content: Content) {
  await (rasteriser ??= initWasm(readFile(createRequire(import.meta.url).resolve(RASTERISER_FILE))));
  const svg = toSvg(shapesOf(content), CERTIFICATE_SIZE, textToOutlines);
  const drawing = new Resvg(svg, { fitTo: { mode: 'width', value: IMAGE_SIZE.width } });
  const image = drawing.render();
  try {
    return jpeg.encode({ ...IMAGE_SIZE, data: image.pixels }, JPEG_QUALITY).data;
  } finally {
    image.free();
    drawing.free();
  }
}

function addPath(pdf: Pdf, { path, fill, stroke, strokeWidth = 1, opacity = 1 }: PathShape) {
  pdf.save().opacity(opacity).lineWidth(strokeWidth).path(path);
  (fill ? pdf.fill(fill) : pdf.stroke(stroke)).restore();
}

function addPicture(pdf: Pdf, { picture, x, y, size, radius }: PictureShape) {
  pdf.save().roundedRect(x, y, size, size, radius).clip();
  pdf.image(picture, x, y, { width: size }).restore();
}

function addText(pdf: Pdf, shape: TextShape) {
  const { size, left } = layOutLine(shape);
  const box = { x: left, y: shape.y - size, width: CERTIFICATE_SIZE.width };
  writeText(pdf, shape.text, box, { size, weight: shape.weight, color: shape.color });
}

export function renderDocument(content: Content) {
  const { holder, courseName, issuer, issuedAt } = content;
  const info = {
    Title: `${courseName}: certificate of ${holder}`,
    Author: issuer,
    CreationDate: new Date(issuedAt),
  };
  return renderPdf({ size: [CERTIFICATE_SIZE.width, CERTIFICATE_SIZE.height], info }, (pdf) => {
    for (const shape of shapesOf(content)) {
      if ('path' in shape) addPath(pdf, shape);
      else if ('picture' in shape) addPicture(pdf, shape);
      else addText(pdf, shape);
    }
  });
}
