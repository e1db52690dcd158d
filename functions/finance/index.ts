export { booksOf, type PdfOf } from './exports/task';
export { streamZip } from './exports/zip';
