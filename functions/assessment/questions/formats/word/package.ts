/** The parts of a Word file. */
import { posix } from 'node:path';
import { Unreadable } from '../../../../platform/file-problems';
import { childOf, parseXml, type XmlElement } from '../../../../platform/xml';
import { openZip } from '../../../../platform/zip';

export const malformedError = () =>
  new Unreadable(
    'The file is not a Word document that can be read. Open it in Word, and save it as a Word Document (.docx).',
  );

/** Word keeps most settings as the `val` of an element. */
export const valueOf = (element: XmlElement | undefined, ...path: string[]) =>
  childOf(element, ...path)?.attributes.val;

export async function openDocument(bytes: Uint8Array) {
  const zip = await openZip(bytes, 'Word document');
  const textAt = async (path = '') => (await zip.read(path))?.toString();
  async function treeAt(path?: string) {
    const text = await textAt(path);
    return text === undefined ? undefined : parseXml(text, { damaged: malformedError });
  }
  async function relationshipsOf(part: string) {
    const { dir, base } = posix.parse(part);
    const list = await treeAt(posix.join(dir, '_rels', `${base}.rels`));
    return (list?.children ?? []).map(({ attributes: { Id: id, Type = '', Target = '', TargetMode } }) => ({
      id,
      type: posix.basename(Type),
      path: TargetMode === 'External' ? undefined : posix.resolve('/', dir, Target).slice(1),
    }));
  }

  const main =
    (await relationshipsOf('')).find(({ type }) => type === 'officeDocument')?.path ?? 'word/document.xml';
  const body = await textAt(main);
  if (!body) throw malformedError();
  const parts = await relationshipsOf(main);
  const partOf = (kind: string) =>
    treeAt(parts.find(({ type }) => type === kind)?.path ?? `word/${kind}.xml`);

  const byPath = new Map<string, Picture>();
  const pictures = new Map<string | undefined, Picture>();
  for (const { id, type, path } of parts) {
    if (type !== 'image' || !path || !zip.has(path)) continue;
    const extension = posix.extname(path).slice(1).toLowerCase();
    const canDraw = /^(png|jpe?g|gif|webp|tiff?)$/.test(extension);
    const picture = byPath.get(path) ?? { extension, bytes: canDraw ? await zip.read(path) : undefined };
    byPath.set(path, picture);
    pictures.set(id, picture);
  }
  return { body, styles: await partOf('styles'), numbering: await partOf('numbering'), pictures };
}

export interface Picture {
  extension: string;
  /** Absent for an unsupported image type. */
  bytes?: Uint8Array;
  /** The path by which texts refer to the picture, set on first use. */
  address?: string;
}
