import { pendingMigrations, runMigrations } from '#functions/migrations/run';
import { FORMAT_VERSION, readFormat } from '#functions/platform/table/format';
import type { FunctionHost } from './lambda';

async function migrate() {
  const stored = await readFormat();
  if (!stored || pendingMigrations(stored).length === 0) return;
  console.error(`Migrating the stored data to format ${FORMAT_VERSION}…`);
  await runMigrations();
  console.error(`The data is now in format ${FORMAT_VERSION}.`);
}

/** On a laptop the old release has stopped before this one starts, so there is nothing to wait for. */
export const startMigrations = (functions: FunctionHost) =>
  functions.inBackground('migrations', () => functions.runtimeOf('migrations').run(migrate));
