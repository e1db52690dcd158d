import { PDFDocument } from '@cantoo/pdf-lib';
import { extensionOf, officeKindOf, PICTURE_EXTENSIONS, UPLOAD_KINDS } from '#shared/content/media/uploads';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { shortHash } from '../../../platform/short-hash';
import type { Asset, MediaBundle } from '../model';
import { isDecodableImage } from '../pictures';
import { type CourseSource, resolveCoursePath, readFileWithinLimit } from '../source';
import { MAX_CAPTIONS_BYTES, readCaptions, writeWebVtt } from './captions';

export async function readPicture(source: CourseSource, written: string): Promise<Asset> {
  const path = resolveCoursePath(written);
  const bytes = await readFileWithinLimit(source, path, UPLOAD_KINDS.picture.maxBytes);
  if (!PICTURE_EXTENSIONS.includes(extensionOf(path)) || !(await isDecodableImage(bytes))) {
    throw new Unreadable(`${quoted(path)} is not a whole JPEG, PNG or WebP picture of up to 50 megapixels.`);
  }
  const hash = shortHash(bytes);
  return { path, hash: source.fingerprints?.get(hash) ?? hash };
}

async function countPages(bytes: Uint8Array) {
  try {
    // The empty password opens a file that only restricts printing or copying, as it does in the viewer.
    return (await PDFDocument.load(bytes, { password: '', updateMetadata: false })).getPageCount();
  } catch {
    return 0;
  }
}

async function readPdf(source: CourseSource, written: string) {
  const path = resolveCoursePath(written);
  const office = officeKindOf(path);
  if (office) throw new Unreadable(`${quoted(path)} is ${office}. Export it as PDF, and name that here.`);
  const bytes = await readFileWithinLimit(source, path, UPLOAD_KINDS.document.maxBytes);
  const pages = await countPages(bytes);
  if (pages === 0) {
    throw new Unreadable(
      `${quoted(path)} is not a PDF, is damaged or needs a password. Export it as PDF again.`,
    );
  }
  return { path, hash: shortHash(bytes), pages };
}

export async function readDocument(source: CourseSource, written: string, kind: 'notes' | 'slides') {
  const { path, hash, pages } = await readPdf(source, written);
  const main = `${kind}.pdf`;
  return { hash, main, files: [{ name: main, path }], pages } satisfies MediaBundle & { pages: number };
}

export async function readTrack(source: CourseSource, path: string, language: string) {
  const { cues, problems } = readCaptions(await readFileWithinLimit(source, path, MAX_CAPTIONS_BYTES));
  const [name, text] = [`${language}.vtt`, writeWebVtt(cues)];
  return { track: { language, hash: shortHash(name + text), main: name, files: [{ name, text }] }, problems };
}
