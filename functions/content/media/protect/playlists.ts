import { extensionOf } from '#shared/content/media/uploads';
import type { ByteRange } from '../../../platform/files';

/** How an imported folder's own encryption is undone. */
export interface SourceCipher {
  keyFile: string;
  iv: Buffer;
}

/** One file of the protected copy, and the bytes of the original that it is made from. */
export interface Piece {
  name: string;
  from: { file: string; range?: ByteRange; cipher?: SourceCipher };
  /** Absent for an initialization section, which holds no picture and stays plain. */
  iv?: Buffer;
}

const attribute = (line: string, name: string) => new RegExp(`[:,]${name}="?([^",]*)`).exec(line)?.[1];

/** A segment's IV, unless the playlist gives one, is its sequence number. */
const ivOf = (sequence: number) => Buffer.from(sequence.toString(16).padStart(32, '0'), 'hex');

/** `length@start`. Without a start, the range follows the one before. */
function readRange(text: string | undefined, next: number) {
  if (!text) return undefined;
  const [length = 0, start = next] = text.split('@').map(Number);
  return { start, length };
}

/** Trick-play renditions and keys announced ahead are left out: the player uses neither. */
export const protectMaster = (text: string) =>
  text.replace(/^#EXT-X-(I-FRAME-STREAM-INF|SESSION-KEY):.*\n?/gm, '');

/**
 * Rewrites a rendition's playlist so that every segment is a file of its own, encrypted with the key at `keyUrl`.
 * The new files' names begin with `stem`.
 */
export function protectRendition(text: string, stem: string, keyUrl: string) {
  const lines: string[] = [];
  const pieces: Piece[] = [];
  let sequence = 0;
  let nextByte = 0;
  let isKeyed = false;
  let byteRange: string | undefined;
  let sourceKey: string | undefined;

  function addPiece(file: string, range: ByteRange | undefined, iv?: Buffer) {
    const [keyFile, givenIv] = ['URI', 'IV'].map((name) => attribute(sourceKey ?? '', name));
    const sourceIv = givenIv ? Buffer.from(givenIv.slice(2).padStart(32, '0'), 'hex') : ivOf(sequence);
    const name = `${stem}-${pieces.length}.${extensionOf(file)}`;
    pieces.push({ name, from: { file, range, cipher: keyFile ? { keyFile, iv: sourceIv } : undefined }, iv });
    return name;
  }

  function setKeyed(isOn: boolean) {
    if (isOn !== isKeyed) lines.push(`#EXT-X-KEY:METHOD=${isOn ? `AES-128,URI="${keyUrl}"` : 'NONE'}`);
    isKeyed = isOn;
  }

  for (const line of text.split('\n').map((each) => each.trim())) {
    const [tag = '', value] = line.split(':');
    if (tag === '#EXT-X-KEY') sourceKey = line;
    else if (tag === '#EXT-X-BYTERANGE') byteRange = value;
    else if (tag === '#EXT-X-MAP') {
      setKeyed(false);
      const name = addPiece(attribute(line, 'URI') ?? '', readRange(attribute(line, 'BYTERANGE'), 0));
      lines.push(`#EXT-X-MAP:URI="${name}"`);
    } else if (tag.startsWith('#')) {
      if (tag === '#EXT-X-MEDIA-SEQUENCE') sequence = Number(value);
      if (tag === '#EXTINF') setKeyed(true);
      lines.push(line);
    } else if (line) {
      const range = readRange(byteRange, nextByte);
      lines.push(addPiece(line, range, ivOf(sequence)));
      nextByte = range ? range.start + range.length : 0;
      byteRange = undefined;
      sequence++;
    }
  }
  return { text: `${lines.join('\n')}\n`, pieces };
}
