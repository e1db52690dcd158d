import { ServiceError } from '../services';
import type { Engine, Perform, WireItem } from './engine';

const MAX_ACTIONS = 100;
const MAX_BYTES = 4 * 1024 * 1024;
const MAX_IDEMPOTENCY_TOKENS = 10_000;

interface Action {
  Key?: WireItem;
  Item?: WireItem;
}

export interface Transaction {
  TransactItems: Partial<Record<'Put' | 'Update' | 'Delete' | 'ConditionCheck', Action>>[];
  ClientRequestToken?: string;
}

export const transactionCancelledError = (codes: string[]) =>
  new ServiceError('TransactionCanceledException', `Transaction cancelled [${codes.join(', ')}]`, {
    CancellationReasons: codes.map((Code) => ({ Code })),
  });

function checkLimits(actions: Action[]) {
  const keys = actions.map(({ Key, Item = Key }) => JSON.stringify([Item?.pk, Item?.sk]));
  const problem =
    ((actions.length === 0 || actions.length > MAX_ACTIONS) &&
      `A transaction holds 1 to ${MAX_ACTIONS} actions`) ||
    (new Set(keys).size < keys.length &&
      'Transaction request cannot include multiple operations on one item') ||
    (Buffer.byteLength(JSON.stringify(actions)) > MAX_BYTES &&
      'Transaction request cannot be larger than 4 MB');
  if (problem) throw new ServiceError('ValidationException', problem);
}

async function outcomeOf(attempt: Promise<unknown>) {
  try {
    await attempt;
    return 'None';
  } catch (error) {
    if ((error as Error).name === 'ConditionalCheckFailedException') return 'ConditionalCheckFailed';
    throw error;
  }
}

/** TransactWriteItems, which dynalite lacks. */
export function transactions(engine: Engine) {
  const committed = new Set<string>();

  async function apply({ TransactItems, ClientRequestToken: token }: Transaction, perform: Perform) {
    if (token && committed.has(token)) return;
    const steps = TransactItems.flatMap((item) => Object.entries(item));
    checkLimits(steps.map(([, action]) => action));

    const codes: string[] = [];
    for (const [verb, action] of steps) {
      // A ConditionCheck runs as a conditional delete whose effect is discarded.
      const attempt =
        verb === 'ConditionCheck' ? engine.rehearse('DeleteItem', action) : perform(`${verb}Item`, action);
      codes.push(await outcomeOf(attempt));
    }
    if (codes.some((code) => code !== 'None')) throw transactionCancelledError(codes);

    if (committed.size === MAX_IDEMPOTENCY_TOKENS) committed.clear();
    if (token) committed.add(token);
  }

  return (transaction: Transaction) =>
    engine.atomically((perform) => apply(transaction, perform)).then(() => ({}));
}
