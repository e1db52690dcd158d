import { type PDFPageProxy, TextLayer } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { memo, useEffect, useRef, useState } from 'react';
import { t } from '#shared/text/messages';
import { drawWatermark } from './draw-watermark';
import type { OpenPdf } from './use-pdf';
import classes from './pdf-viewer.module.css';

/** 16 MB a page, which a cheap phone can hold a few of. */
const MAX_CANVAS_PIXELS = 4_000_000;

/** Sharp enough to pinch-zoom into, even on a screen that has no pixels to spare. */
const MIN_DENSITY = 2;

/** Renders a page into `sheet`, with a selectable text layer. Aborting `signal` removes both. */
async function renderPage(
  page: PDFPageProxy,
  sheet: HTMLElement,
  width: number,
  signal: AbortSignal,
  watermark?: string,
) {
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const wanted = Math.max(devicePixelRatio, MIN_DENSITY);
  const density = Math.min(wanted, Math.sqrt(MAX_CANVAS_PIXELS / (viewport.width * viewport.height)));
  const canvas = document.createElement('canvas');
  canvas.width = viewport.width * density;
  canvas.height = viewport.height * density;
  const container = Object.assign(document.createElement('div'), { className: classes.text });

  const drawing = page.render({ canvas, viewport, transform: [density, 0, 0, density, 0, 0] });
  const text = new TextLayer({ textContentSource: page.streamTextContent(), container, viewport });
  signal.addEventListener('abort', () => {
    drawing.cancel();
    text.cancel();
    canvas.remove();
    container.remove();
    // Safari frees a canvas only when it has no size.
    canvas.width = canvas.height = 0;
    page.cleanup();
  });

  sheet.style.aspectRatio = `${viewport.width} / ${viewport.height}`;
  sheet.style.setProperty('--total-scale-factor', String(viewport.scale * viewport.userUnit));
  sheet.append(canvas, container);
  await Promise.all([
    drawing.promise.then(() => watermark && drawWatermark(canvas, watermark)),
    text.render(),
  ]);
}

interface Props {
  pdf: OpenPdf;
  number: number;
  /** In CSS pixels while the page is in or near view, and 0 otherwise. */
  drawnWidth: number;
  watermark?: string;
  onFailed: () => void;
}

export const PdfPage = memo(function PdfPage({ pdf, number, drawnWidth, watermark, onFailed }: Props) {
  const sheet = useRef<HTMLLIElement>(null);
  const [firstShape] = useState({ aspectRatio: pdf.shape });

  useEffect(() => {
    if (!drawnWidth) return undefined;
    const shown = new AbortController();
    const { signal } = shown;
    pdf.document
      .getPage(number)
      .then((page) =>
        signal.aborted || !sheet.current
          ? undefined
          : renderPage(page, sheet.current, drawnWidth, signal, watermark),
      )
      .catch(() => signal.aborted || onFailed());
    return () => shown.abort();
  }, [pdf, number, drawnWidth, watermark, onFailed]);

  return (
    <li
      ref={sheet}
      value={number}
      aria-label={t('Page {number}', { number })}
      className={classes.sheet}
      style={firstShape}
    />
  );
});
