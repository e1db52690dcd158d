import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** The text of a PDF's first page. */
export async function pdfText(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes) }).promise;
  const { items } = await (await pdf.getPage(1)).getTextContent();
  return items
    .map(({ str }) => str)
    .join(' ')
    .replace(/\s+/g, ' ');
}
