import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { findDeletions, findProfile, putDeletion } from '#functions/accounts/account/index';
import { findPoolUser } from '#functions/accounts/auth/index';
import { eraseNow } from '#functions/accounts/privacy/tasks';
import { runMigrations } from '#functions/migrations/run';
import { audit } from '#functions/platform/audit';
import { bumpCatalogVersion } from '#functions/platform/catalog-version';
import { now, type Runtime, setting } from '#functions/platform/runtime';
import { pagesOf, put, remove, transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { pluralize } from '#shared/pluralize';
import { MINUTE } from '#shared/time';
import { recoverAndReport } from '../commands/recover-run';
import { connect, type Target } from '../connect';
import { recloseMonths } from './books';
import { type Change, changesBetween } from './compare';
import { openPastTable } from './past-table';
import { lostPrivileges } from './rules';
import { allowWrites, stopWrites } from './write-lock';

const WRITE_CONCURRENCY = 25;

/** A table's resource policy takes effect after a delay that AWS does not document. */
const POLICY_DELAY = MINUTE;

/** A profile that is missing along with its Cognito user was erased. */
async function findErasedUserIds(changes: Change[]) {
  const returning = changes.flatMap(({ present, after }) =>
    !present && after?.type === 'profile' ? String(after.id) : [],
  );
  const users = await pMap(
    returning,
    (Username) => findPoolUser({ UserPoolId: setting('USER_POOL_ID'), Username }),
    { concurrency: 4 },
  );
  return returning.filter((_, place) => !users[place]);
}

async function applyChange({ present, after }: Change) {
  if (after) await transact([put(after)]);
  else if (present) await transact([remove({ pk: present.pk, sk: present.sk })]);
}

/** Applies every change, unless this is a dry run, and prints a summary. */
async function rollBackTable(past: Runtime, live: Runtime, dryRun: boolean) {
  const counts = new Map<string, Record<'back' | 'changed' | 'removed', number>>();
  const losses: { userId: string; lost: string[] }[] = [];
  let erasedCount = 0;
  for await (const changes of changesBetween(past, live)) {
    for (const { present, after } of changes) {
      const type = (after ?? present)?.type ?? 'other';
      const count = counts.get(type) ?? { back: 0, changed: 0, removed: 0 };
      count[present ? (after ? 'changed' : 'removed') : 'back']++;
      counts.set(type, count);
      const lost = lostPrivileges(after, present);
      if (present && lost.length > 0) losses.push({ userId: present.pk.replace('USER#', ''), lost });
    }
    const erased = await findErasedUserIds(changes);
    erasedCount += erased.length;
    if (dryRun) continue;
    // First, since after an interruption their restored profiles would look like live accounts.
    for (const userId of erased) await transact([putDeletion({ userId, reason: 'other', eraseAt: now() })]);
    await pMap(changes, applyChange, { concurrency: WRITE_CONCURRENCY });
  }

  if (counts.size === 0) console.log('No record differs from what it was then.');
  for (const [type, { back, changed, removed }] of [...counts].toSorted(([a], [b]) => a.localeCompare(b)))
    console.log(`${type}: ${back} put back, ${changed} changed, ${removed} removed`);
  if (erasedCount > 0)
    console.log(
      `${pluralize(erasedCount, 'account')} erased since, which ${erasedCount === 1 ? 'stays' : 'stay'} so.`,
    );
  for (const { userId, lost } of losses) {
    const { email, phone } = (await findProfile(userId)) ?? {};
    console.log(`${email ?? phone ?? userId} loses ${lost.join(' and ')}.`);
  }
}

/** The erasure tasks were rolled back with the table, but the deletion requests were not. */
async function rescheduleDeletions() {
  for await (const page of pagesOf(findDeletions)) {
    for (const { userId, eraseAt } of page) {
      if (eraseAt <= now()) await eraseNow(userId, eraseAt);
      else
        await transact([
          enqueue('eraseAccount', { userId, eraseAt }, { at: eraseAt, id: `erase-${userId}` }),
        ]);
    }
  }
}

export async function runRestore(time: number, { dryRun = false, ...target }: Target & { dryRun?: boolean }) {
  const { runtime, url } = await connect(target);
  await runtime.run(async () => {
    console.log('Copying the table as it was. On AWS this takes from a few minutes to some hours.');
    const { past, deletePast } = await openPastTable(runtime, time);
    if (!dryRun) {
      console.log('The academy saves nothing from now until this ends. If it is cut short, run it again.');
      await stopWrites();
      if (target.stack) await sleep(POLICY_DELAY);
    }
    await rollBackTable(past, runtime, dryRun);
    if (!dryRun) {
      await runMigrations();
      if (setting('RAZORPAY_KEY_ID')) await recoverAndReport(time, url);
      await recloseMonths();
      await rescheduleDeletions();
      await transact([
        bumpCatalogVersion(),
        enqueue('updateSearchIndex', {}),
        audit({ actor: 'cli', action: 'table.restore', subject: new Date(time).toISOString() }),
      ]);
      await allowWrites();
    }
    await deletePast();
    console.log(
      dryRun
        ? 'This was a dry run, and nothing has changed.'
        : 'The table is restored, and the academy saves again.',
    );
  });
}
