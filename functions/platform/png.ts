import { inflateSync } from 'node:zlib';
import { InvalidInput, TooLarge } from './errors';

/** The signature, and the length and type of the header chunk. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const [SIGNATURE_LENGTH, HEADER_END, CHUNK_FRAME, LAST_FILTER] = [8, 33, 12, 4];

/** By the header's bit depth, colour type, compression, filter and interlace methods: those that a canvas writes. */
const BYTES_PER_PIXEL: Partial<Record<string, number>> = { '0802000000': 3, '0806000000': 4 };

/** The picture without its optional chunks, or nothing if its pixels cannot be decoded. */
function keepPixels(png: Buffer, rowLength: number, height: number) {
  const chunks: Buffer[] = [];
  try {
    for (let at = SIGNATURE_LENGTH; at < png.length; at += CHUNK_FRAME + png.readUInt32BE(at))
      chunks.push(png.subarray(at, at + CHUNK_FRAME + png.readUInt32BE(at)));
    const [data = [], [end] = []] = ['IDAT', 'IEND'].map((type) =>
      chunks.filter((chunk) => chunk.toString('latin1', 4, 8) === type),
    );
    const rows = inflateSync(Buffer.concat(data.map((chunk) => chunk.subarray(8, -4))), {
      maxOutputLength: rowLength * height,
    });
    const filters = Array.from({ length: height }, (_, row) => rows[row * rowLength] ?? 0);
    if (end?.length !== CHUNK_FRAME || rows.length < rowLength * height || Math.max(...filters) > LAST_FILTER)
      return undefined;
    return Buffer.concat([png.subarray(0, HEADER_END), ...data, end]);
  } catch {
    return undefined;
  }
}

/** Validates a request's `data` field. It is decoded here, since a broken picture would later fail every invoice. */
export function readPng(base64: string, max: { width: number; height: number; bytes: number }) {
  const png = Buffer.from(base64, 'base64');
  const pixel =
    png.subarray(0, PNG_START.length).equals(PNG_START) && BYTES_PER_PIXEL[png.toString('hex', 24, 29)];
  if (!pixel) throw new InvalidInput('data: Not a PNG picture in 8-bit colour');
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  if (width > max.width || height > max.height || png.length > max.bytes)
    throw new TooLarge(
      `That picture may be ${max.width} by ${max.height} pixels and ${max.bytes / 1000} kB at most.`,
    );
  const bytes = width > 0 && keepPixels(png, 1 + width * pixel, height);
  if (!bytes) throw new InvalidInput('data: That PNG picture is damaged');
  return { bytes, width, height };
}
