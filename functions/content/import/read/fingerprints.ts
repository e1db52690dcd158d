import * as z from 'zod';
import { MB } from '#shared/sizes';
import { HASH_LENGTH } from '../../../platform/digest';
import { decodeText, Unreadable } from '../../../platform/reading';
import { type CourseSource, readWhole } from '../../media';

/**
 * An export holds videos and pictures as they were served, not the files that they were made from. This maps
 * the hash of each to the hash that the academy knows it by, so that importing it does not count as a change.
 */
export const FINGERPRINTS_FILE = 'fingerprints.json';

const hash = z.string().regex(new RegExp(`^[0-9a-f]{${HASH_LENGTH}}$`));

export async function readFingerprints(source: CourseSource) {
  if (!(await source.stat(FINGERPRINTS_FILE))) return undefined;
  const text = decodeText(await readWhole(source, FINGERPRINTS_FILE, MB));
  try {
    return new Map(Object.entries(z.record(hash, hash).parse(JSON.parse(text))));
  } catch {
    throw new Unreadable('This is not as an export wrote it. Remove it: the course imports without.');
  }
}
