import type { Context, EventBridgeEvent } from 'aws-lambda';
import { MINUTE, SECOND } from '#shared/time';
import { now, setting } from '../platform/runtime';
import { exists, SKIP, transact, update } from '../platform/table';
import { FORMAT_KEY, readFormat } from '../platform/table/format';
import { pendingMigrations, runMigrations } from './run';

/** Longer than any function's timeout, so that no old code is still writing the old format. */
export const OLD_CODE_WAIT = 11 * MINUTE;

const PAGE_TIME_RESERVE = 30 * SECOND;

interface StackChange {
  'stack-id'?: string;
  'status-details'?: { status: string };
}

/** EventBridge reports every status change of every stack in the account. A rollback has another status. */
const isOwnDeploy = (detail: StackChange) =>
  detail['status-details']?.status === 'UPDATE_COMPLETE' &&
  detail['stack-id']?.split('/')[1] === setting('STACK_NAME');

/**
 * CloudFormation rolls back code but not data, so nothing is migrated until a deploy has fully succeeded. The
 * schedule then does the work, a few minutes at a time.
 */
export async function migrateAfterDeploy(
  { source, detail }: EventBridgeEvent<string, StackChange>,
  context: Context,
) {
  const isSchedule = source === 'aws.events';
  if (!isSchedule && !isOwnDeploy(detail)) return;
  const stored = await readFormat();
  if (!stored || pendingMigrations(stored).length === 0) return;
  if (!isSchedule) {
    const migrateAt = now() + OLD_CODE_WAIT;
    await transact([update(FORMAT_KEY, { set: { migrateAt } }, { if: exists(), orElse: SKIP })]);
  } else if (stored.migrateAt && stored.migrateAt <= now()) {
    await runMigrations(() => context.getRemainingTimeInMillis() > PAGE_TIME_RESERVE);
  }
}
