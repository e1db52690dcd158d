import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';

/** A new empty folder, which is removed when the run ends. */
export const scratchFolder = () => mkdtempSync(join(process.env.SCRATCH_ROOT, 'folder-'));

export function copyOfFolder(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}
