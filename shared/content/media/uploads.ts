import { formatBytes, MB } from '../../sizes';

export const VIDEO_EXTENSIONS = 'mp4 m4v mov mkv webm avi wmv mpg mpeg mxf 3gp'.split(' ');
export const PICTURE_EXTENSIONS = ['jpg', 'jpeg', 'png', 'webp'];

/** The files that the studio accepts for each purpose. */
export const UPLOAD_KINDS = {
  // Hashing reads the whole file, which must finish within one Lambda timeout.
  video: { noun: 'A video', extensions: VIDEO_EXTENSIONS, maxBytes: 5000 * MB },
  picture: { noun: 'A picture', extensions: PICTURE_EXTENSIONS, maxBytes: 20 * MB },
  captions: { noun: 'A captions file', extensions: ['vtt', 'srt'], maxBytes: 2 * MB },
  document: { noun: 'A file of notes or slides', extensions: ['pdf'], maxBytes: 100 * MB },
  table: {
    noun: 'A table or a file of questions',
    extensions: ['csv', 'tsv', 'xlsx', 'gift', 'txt'],
    maxBytes: 5 * MB,
  },
  // A Word or Moodle file holds its pictures.
  questions: {
    noun: 'A file of questions',
    extensions: ['csv', 'tsv', 'xlsx', 'docx', 'xml', 'gift', 'txt'],
    maxBytes: 20 * MB,
  },
  settings: { noun: 'A course file', extensions: ['yaml', 'yml', 'json'], maxBytes: MB },
  hls: {
    noun: 'A part of an HLS folder',
    extensions: ['m3u8', 'ts', 'm4s', 'aac', 'key', 'bin'],
    maxBytes: 5000 * MB,
  },
};

export type UploadKind = keyof typeof UPLOAD_KINDS;

export const UPLOAD_KIND_NAMES = Object.keys(UPLOAD_KINDS) as [UploadKind, ...UploadKind[]];

export const MAX_IMPORT_FILES = 5000;

/** Per question file. Each picture takes up to 0.2 seconds to render, within a request of 29 seconds. */
export const MAX_QUESTION_PICTURES = 100;

const OFFICE_FILES: [RegExp, string][] = [
  [/^(pp[ts]x?|odp|key)$/, 'a PowerPoint or other presentation file'],
  [/^(docx?|odt|rtf|pages)$/, 'a word processor file'],
];

export const extensionOf = (path: string) => /[^/]\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

export const officeKindOf = (path: string) =>
  OFFICE_FILES.find(([pattern]) => pattern.test(extensionOf(path)))?.[1];

export const uploadKindOf = (path: string) =>
  UPLOAD_KIND_NAMES.find((kind) => UPLOAD_KINDS[kind].extensions.includes(extensionOf(path)));

export function uploadProblem(kind: UploadKind, { path, size }: { path: string; size: number }) {
  const { noun, extensions, maxBytes } = UPLOAD_KINDS[kind];
  const office = kind === 'document' && officeKindOf(path);
  if (office) return `"${path}" is ${office}. Export it as PDF, and upload that.`;
  if (kind === 'questions' && /^(doc|odt|rtf|pages|pdf)$/.test(extensionOf(path)))
    return `"${path}" cannot be read as it is. Open it in Word, save it as a Word Document (.docx), and choose that.`;
  if (kind === 'questions' && /^(xls|ods|numbers)$/.test(extensionOf(path)))
    return `"${path}" cannot be read as it is. Save it as an Excel Workbook (.xlsx), and choose that.`;
  const rule = `${noun} is ${extensions.map((each) => `.${each}`).join(', ')}, of up to ${formatBytes(maxBytes)}.`;
  if (!extensions.includes(extensionOf(path))) return `"${path}" is of the wrong type. ${rule}`;
  if (size > maxBytes) return `"${path}" is ${formatBytes(size)}. ${rule}`;
  return size === 0 ? `"${path}" is empty.` : undefined;
}
