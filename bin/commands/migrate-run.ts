import { countChanges, pendingMigrations, runMigrations } from '#functions/migrations/run';
import { FORMAT_VERSION, readFormat } from '#functions/platform/table/format';
import { OperatorError } from '#infra/operator-error';
import { pluralize } from '#shared/pluralize';
import { connect, type Target } from '../connect';

export async function runMigrate({ dryRun, ...target }: Target & { dryRun?: boolean }) {
  const { runtime, deployedFormat } = await connect(target);
  await runtime.run(async () => {
    const stored = await readFormat();
    const pending = stored ? pendingMigrations(stored) : [];
    for (const migration of pending) {
      const count = dryRun
        ? ` It would convert ${pluralize(await countChanges(migration), 'stored item')}.`
        : '';
      console.log(`Format ${migration.format}: ${migration.description}.${count}`);
    }
    if (pending.length === 0)
      return console.log(`The data is in format ${FORMAT_VERSION}. There is nothing to migrate.`);
    if (dryRun) return console.log('This was a dry run, and nothing has changed.');
    if (deployedFormat < FORMAT_VERSION)
      throw new OperatorError(
        'The academy still runs an older release, which could not read the result. Upgrade it first.',
      );
    await runMigrations();
    return console.log(`The data is now in format ${FORMAT_VERSION}.`);
  });
}
