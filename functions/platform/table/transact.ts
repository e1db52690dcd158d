import { TransactionCanceledException } from '@aws-sdk/client-dynamodb';
import { DeleteCommand, PutCommand, TransactWriteCommand, UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { documentClient } from './client';
import { checkFormat } from './format';
import { retryWhile, StaleRead } from './retry';
import { RETRY, SKIP, type Write } from './writes';

const TRANSIENT_REASONS = new Set([
  'TransactionConflict',
  'ThrottlingError',
  'ProvisionedThroughputExceeded',
]);

const isNamed = (error: unknown, name: string) => error instanceof Error && error.name === name;

const reasonsOf = (error: unknown) =>
  error instanceof TransactionCanceledException
    ? (error.CancellationReasons ?? []).map((reason) => reason.Code ?? 'None')
    : [];

/** The SDK retries throttling itself, but not a cancelled transaction or a write that conflicted with one. */
const isTransient = (error: unknown) =>
  isNamed(error, 'TransactionConflictException') ||
  isNamed(error, 'TransactionInProgressException') ||
  reasonsOf(error).some((reason) => TRANSIENT_REASONS.has(reason));

function send(writes: Write[]): Promise<unknown> {
  // A transaction costs double, so a single write is a plain call. That has no idempotency token and is
  // resent if the response is lost, so an exact counter must be committed with a marker, never alone.
  const lone = writes.length === 1 ? writes[0]?.action : undefined;
  if (lone?.Put) return documentClient().send(new PutCommand(lone.Put));
  if (lone?.Update) return documentClient().send(new UpdateCommand(lone.Update));
  if (lone?.Delete) return documentClient().send(new DeleteCommand(lone.Delete));
  return documentClient().send(
    new TransactWriteCommand({ TransactItems: writes.map((write) => write.action) }),
  );
}

function withAlongsideWrites(writes: Write[]) {
  const keyOf = ({ action: { Put } }: Write) => JSON.stringify([Put?.Item?.pk, Put?.Item?.sk]);
  const companions = writes.flatMap(({ companion }) => companion ?? []);
  return [...writes, ...new Map(companions.map((write) => [keyOf(write), write])).values()];
}

function failedWrites(writes: Write[], error: unknown) {
  if (isNamed(error, 'ConditionalCheckFailedException')) return writes;
  const reasons = reasonsOf(error);
  return writes.filter((_, index) => reasons[index] === 'ConditionalCheckFailed');
}

/**
 * Commits all of the writes or none. When conditions fail, `SKIP` wins (the work is done already), then
 * `RETRY` (the other failures may come from the same stale read), then the first error.
 */
export async function transact(given: Write[]): Promise<boolean> {
  await checkFormat();
  const writes = withAlongsideWrites(given);
  try {
    await retryWhile(isTransient, () => send(writes));
    return true;
  } catch (error) {
    const outcomes = failedWrites(writes, error).map((write) => write.orElse);
    if (outcomes.includes(SKIP)) return false;
    if (outcomes.includes(RETRY)) throw new StaleRead();
    throw outcomes.find((outcome) => outcome instanceof Error) ?? error;
  }
}
