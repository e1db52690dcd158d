import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '#shared/time';
import { notEmulated, ServiceError } from '../services';
import type { Change, Engine, WireItem } from './engine';

/** The history is in memory and capped, whereas DynamoDB keeps 35 days. */
const MAX_CHANGES = 20_000;

interface Restore {
  SourceTableName: string;
  TargetTableName: string;
  /** In epoch seconds. */
  RestoreDateTime: number;
  GlobalSecondaryIndexOverride?: unknown[];
}

const keyOf = (item: WireItem = {}) => JSON.stringify([item.pk?.S, item.sk?.S]);

/** Point-in-time recovery, back to the start of this process at most. */
export function tableHistory(now: () => number) {
  let earliest = now();
  const changes: { at: number; key: string; before?: WireItem }[] = [];

  function record(made: Change[]) {
    for (const { before, after } of made) changes.push({ at: now(), key: keyOf(before ?? after), before });
    if (changes.length > MAX_CHANGES) earliest = changes.splice(0, MAX_CHANGES / 10).at(-1)?.at ?? earliest;
  }

  async function itemsAt({ perform, atomically }: Engine, TableName: string, time: number) {
    return atomically(async () => {
      const items = new Map<string, WireItem | undefined>();
      let ExclusiveStartKey: object | undefined;
      do {
        const page = (await perform('Scan', { TableName, ExclusiveStartKey })) as {
          Items: WireItem[];
          LastEvaluatedKey?: object;
        };
        for (const item of page.Items) items.set(keyOf(item), item);
        ExclusiveStartKey = page.LastEvaluatedKey;
      } while (ExclusiveStartKey);
      for (const { key, before } of changes.filter(({ at }) => at > time).toReversed())
        items.set(key, before);
      return [...items.values()].filter((item) => !!item);
    });
  }

  async function restore(engine: Engine, input: Restore) {
    const { SourceTableName, TargetTableName: TableName, RestoreDateTime } = input;
    const time = Math.round(RestoreDateTime * SECOND);
    if (input.GlobalSecondaryIndexOverride?.length !== 0) throw notEmulated('a restore with indexes');
    const describe = () =>
      engine.perform('DescribeTable', { TableName }) as Promise<{ Table: { TableStatus: string } }>;
    if (await describe().catch(() => undefined))
      throw new ServiceError('TableAlreadyExistsException', `Table ${TableName} already exists`);
    if (time < earliest || time > now())
      throw new ServiceError(
        'InvalidRestoreTimeException',
        `It must be between ${new Date(earliest).toISOString()} and now.`,
      );

    const items = await itemsAt(engine, SourceTableName, time);
    const keys = ['pk', 'sk'];
    await engine.perform('CreateTable', {
      TableName,
      BillingMode: 'PAY_PER_REQUEST',
      KeySchema: keys.map((AttributeName, place) => ({ AttributeName, KeyType: place ? 'RANGE' : 'HASH' })),
      AttributeDefinitions: keys.map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
    });
    while ((await describe()).Table.TableStatus !== 'ACTIVE') await sleep(10);
    for (const Item of items) await engine.perform('PutItem', { TableName, Item });
    return {};
  }

  return { record, restore };
}
