import {
  getDocument,
  GlobalWorkerOptions,
  type PDFDocumentProxy,
  PDFWorker,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { useEffect, useState } from 'react';
import { withTimeout } from '@/lib/timeout';
import { pdfSource } from './pdf-source';

GlobalWorkerOptions.workerSrc = new URL('pdfjs-dist/legacy/build/pdf.worker.min.mjs', import.meta.url).href;

export interface OpenPdf {
  document: PDFDocumentProxy;
  /** The first page's aspect ratio, used for every page until that page is rendered. */
  shape: number;
}

async function load(url: string, worker: PDFWorker, onFailed: () => void) {
  const [source] = await Promise.all([pdfSource(url, onFailed), withTimeout(worker.promise)]);
  return getDocument({
    ...source,
    worker,
    disableAutoFetch: true,
    disableStream: true,
    isEvalSupported: false,
    cMapUrl: `${PDF_ASSETS}cmaps/`,
    iccUrl: `${PDF_ASSETS}iccs/`,
    standardFontDataUrl: `${PDF_ASSETS}standard_fonts/`,
    wasmUrl: `${PDF_ASSETS}wasm/`,
  });
}

export function usePdf(url: string, onFailed: () => void) {
  const [pdf, setPdf] = useState<OpenPdf>();

  useEffect(() => {
    let isWanted = true;
    const fail = () => isWanted && onFailed();
    const worker = new PDFWorker();
    const loading = load(url, worker, fail);
    loading
      .then(async ({ promise }) => {
        const document = await promise;
        const { width, height } = (await document.getPage(1)).getViewport({ scale: 1 });
        if (isWanted) setPdf({ document, shape: width / height });
      })
      .catch(fail);
    return () => {
      isWanted = false;
      void loading
        .then((task) => task.destroy())
        .catch(() => undefined)
        .finally(() => worker.destroy());
    };
  }, [url, onFailed]);

  return pdf;
}
