import { join } from 'node:path';
import type { TablePolicy } from '../iam';
import { type JsonActions, ServiceError } from '../services';
import { type Change, openEngine, type Perform } from './engine';
import { tableHistory } from './history';
import { transactionCancelledError, type Transaction, transactions } from './transactions';

/**
 * `lostReply` commits the call and then fails it, like a dropped connection. `crash` and `crashAfter` fail it
 * before or after the commit with an error that nothing retries, so the caller's work ends there.
 */
type Fault = 'throttle' | 'conflict' | 'lostReply' | 'crash' | 'crashAfter';

/** Chooses which calls fail, for fault injection in tests. */
export type FaultPlan = (action: string, input: object) => Fault | undefined;

/** Observes every call and change. The benchmarks use one to count capacity units. */
interface Watcher {
  onChanges: (changes: Change[]) => void;
  /** Called for each call that reached the table, just after its changes. A rejected call has no reply. */
  onCall: (call: { action: string; input: object; reply?: object }, perform: Perform) => Promise<void>;
}

function errorFor(fault: Fault, input: Partial<Transaction>) {
  if (fault === 'lostReply') return new ServiceError('InternalServerError', 'The reply was lost', {}, 500);
  if (fault.startsWith('crash')) return new ServiceError('Crash', 'This crash was asked for');
  if (input.TransactItems) {
    const code = fault === 'conflict' ? 'TransactionConflict' : 'ThrottlingError';
    return transactionCancelledError(input.TransactItems.map((_, index) => (index === 0 ? code : 'None')));
  }
  const name = fault === 'conflict' ? 'TransactionConflictException' : 'ThrottlingException';
  return new ServiceError(name, 'This failure was asked for');
}

export async function startDynamoDb(
  dataFolder: string,
  now: () => number,
  onChanges: (changes: Change[]) => void,
) {
  const faults: { plan?: FaultPlan; watcher?: Watcher } = {};
  const history = tableHistory(now);
  const policy: TablePolicy = {};
  const engine = await openEngine(join(dataFolder, 'dynamodb'), (changes) => {
    faults.watcher?.onChanges(changes);
    history.record(changes);
    onChanges(changes);
  });

  const direct = (action: string) => (input: object) => engine.perform(action, input);
  const atomic = (action: string) => (input: object) =>
    engine.atomically((perform) => perform(action, input));
  const actions: JsonActions = {
    CreateTable: direct('CreateTable'),
    DescribeTable: direct('DescribeTable'),
    DeleteTable: direct('DeleteTable'),
    RestoreTableToPointInTime: (input) => history.restore(engine, input),
    async PutResourcePolicy({ Policy }: { Policy: string }) {
      policy.Statement = (JSON.parse(Policy) as TablePolicy).Statement;
      return {};
    },
    async DeleteResourcePolicy() {
      policy.Statement = undefined;
      return {};
    },
    GetItem: direct('GetItem'),
    BatchGetItem: direct('BatchGetItem'),
    Query: direct('Query'),
    Scan: direct('Scan'),
    PutItem: atomic('PutItem'),
    UpdateItem: atomic('UpdateItem'),
    DeleteItem: atomic('DeleteItem'),
    TransactWriteItems: transactions(engine),
  };

  const fallible = Object.entries(actions).map(([name, action]) => {
    const run = async (input: never) => {
      let reply: object | undefined;
      try {
        return (reply = await action(input));
      } finally {
        await faults.watcher?.onCall({ action: name, input, reply }, engine.perform);
      }
    };
    const attempt = async (input: never) => {
      const fault = faults.plan?.(name, input);
      if (!fault) return run(input);
      if (fault === 'lostReply' || fault === 'crashAfter') await run(input);
      throw errorFor(fault, input);
    };
    return [name, attempt] as const;
  });

  return { actions: Object.fromEntries(fallible), faults, policy, close: engine.close };
}
