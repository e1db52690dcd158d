import { formatBytes } from '#shared/sizes';

/** A problem in an operator's file, as every file reader reports it. */
export interface FileProblem {
  /** 1-based, as in an editor or a spreadsheet. A problem with the whole file is on line 1. */
  line: number;
  message: string;
}

/** A value or a file that cannot be used. The message gives the cause and the fix. */
export class Unreadable extends Error {
  override name = 'Unreadable';

  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** For a `catch`. Any error but `Unreadable` is a bug of ours, and is rethrown. */
export function toProblem(error: unknown, line = 1): FileProblem {
  if (!(error instanceof Unreadable)) throw error;
  return { line: error.line ?? line, message: error.message };
}

export function checkSize(bytes: number, limit: number, what = 'The file') {
  if (bytes > limit)
    throw new Unreadable(`${what} is ${formatBytes(bytes)}, and the limit is ${formatBytes(limit)}.`);
}

/** Normalizes line endings to `\n`. */
export function decodeText(bytes: Uint8Array) {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return text.split(/\r{1,3}\n|\r/).join('\n');
  } catch {
    throw new Unreadable('The file is not UTF-8 text. Save it again as UTF-8 ("CSV UTF-8" in Excel).');
  }
}

export { quoted } from '#shared/quoted';
