import { put, queryAll, remove } from '../../platform/table';
import type { LibraryRow } from './model';

const SUSPECTS = 'SUSPECT_KEYS';

/** By question id, the fingerprint of the version whose key looks wrong. A correction therefore clears the flag. */
type Suspects = Record<string, string>;

/** `source` names where the answers came from: an assessment, or the practice of one question. */
export function saveSuspectKeys(source: string, suspects: Suspects) {
  const key = { pk: SUSPECTS, sk: source };
  return Object.keys(suspects).length > 0 ? put({ ...key, type: 'suspectKeys', suspects }) : remove(key);
}

export async function findSuspectKeys() {
  const items = await queryAll<{ suspects: Suspects }>({ pk: SUSPECTS });
  const entries = items.flatMap(({ suspects }) => Object.entries(suspects));
  const flagged = new Set(entries.map(([id, fingerprint]) => `${id} ${fingerprint}`));
  return ({ id, fingerprint }: LibraryRow) => flagged.has(`${id} ${fingerprint}`);
}
