import { runMigrations } from '#functions/migrations/run';
import type { FunctionHost } from './lambda';

/** On a laptop the old release has stopped before this one starts, so there is nothing to wait for. */
export const startMigrations = (functions: FunctionHost) =>
  functions.inBackground('migrations', () => functions.runtimeOf('migrations').run(() => runMigrations()));
