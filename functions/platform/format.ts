import { missing, put, SKIP, transact } from './table';
import { FORMAT_KEY, FORMAT_VERSION, readFormat } from './table/format';

/** Refuses a later release's table, and records the current format in a new one, which needs no migration. */
export async function ensureFormat() {
  if (await readFormat()) return;
  const format = { ...FORMAT_KEY, type: 'format', version: FORMAT_VERSION, migrated: FORMAT_VERSION };
  await transact([put(format, { if: missing(), orElse: SKIP })]);
}
