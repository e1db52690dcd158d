import * as z from 'zod';
import { MB } from '#shared/sizes';
import { decodeText, Unreadable } from '../../../platform/file-problems';
import { HASH_LENGTH } from '../../../platform/short-hash';
import { type CourseSource, readFileWithinLimit } from '../../media';
import type { Findings } from './findings';

/**
 * An export holds transcoded videos and resized pictures, not the originals. This file maps each exported
 * hash to the original's hash, so that a re-import does not count as a change.
 */
export const FINGERPRINTS_FILE = 'fingerprints.json';

const hash = z.string().regex(new RegExp(`^[0-9a-f]{${HASH_LENGTH}}$`));

async function readFingerprints(source: CourseSource) {
  if (!(await source.stat(FINGERPRINTS_FILE))) return undefined;
  const text = decodeText(await readFileWithinLimit(source, FINGERPRINTS_FILE, MB));
  try {
    return new Map(Object.entries(z.record(hash, hash).parse(JSON.parse(text))));
  } catch {
    throw new Unreadable('This is not as an export wrote it. Remove it: the course imports without.');
  }
}

export const withFingerprints = async (source: CourseSource, findings: Findings): Promise<CourseSource> => ({
  ...source,
  fingerprints: await findings.attempt({ file: FINGERPRINTS_FILE, line: 1 }, () => readFingerprints(source)),
});
