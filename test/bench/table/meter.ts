import { indexWrites, readUnits, sizeOf, storedBytes, sum, writeUnits } from './units';

const idOf = ({ pk, sk }) => JSON.stringify([pk.S, sk.S]);

async function queryCharge(input, reply, perform) {
  const { FilterExpression, IndexName, KeyConditionExpression: condition, ConsistentRead } = input;
  const inCondition = (placeholders) =>
    Object.fromEntries(
      Object.entries(placeholders).filter(([name]) => condition.match(/[#:]\w+/g).includes(name)),
    );
  // What a filter drops is paid for too.
  const { Items } = FilterExpression
    ? await perform('Query', {
        ...input,
        FilterExpression: undefined,
        ExpressionAttributeNames: inCondition(input.ExpressionAttributeNames),
        ExpressionAttributeValues: inCondition(input.ExpressionAttributeValues),
      })
    : reply;
  const pk = input.ExpressionAttributeValues[/:\w+/.exec(condition)[0]].S;
  return { key: IndexName ? `${IndexName} ${pk}` : pk, reads: readUnits(sum(Items, sizeOf), ConsistentRead) };
}

function batchCharges({ RequestItems }, { Responses, UnprocessedKeys }) {
  const [[table, { Keys, ConsistentRead }]] = Object.entries(RequestItems);
  const found = new Map((Responses[table] ?? []).map((item) => [idOf(item), item]));
  const putOff = new Set(UnprocessedKeys?.[table]?.Keys.map(idOf));
  return Keys.filter((key) => !putOff.has(idOf(key))).map((key) => ({
    key: key.pk.S,
    reads: readUnits(sizeOf(found.get(idOf(key))), ConsistentRead),
  }));
}

/**
 * Watches a cloud's table. `take` gives the calls since it was last asked, each with its charges:
 * `{ key, reads, writes }` for every partition key, of the table or of an index, that it touched.
 */
export function meterTable(cloud) {
  const sizes = new Map();
  const uncharged = new Map();
  let calls = [];
  let bytes = 0;

  /** A write whose condition fails is charged for the item as it stands. */
  function writeCharges({ Item, Key = Item }, times) {
    const id = idOf(Key);
    const change = uncharged.get(id);
    uncharged.delete(id);
    const size = Math.max(sizeOf(change?.before), sizes.get(id) ?? 0);
    return [{ key: Key.pk.S, writes: times * writeUnits(size) }, ...(change ? indexWrites(change) : [])];
  }

  async function chargesOf({ action, input, reply }, perform) {
    if (action === 'TransactWriteItems')
      return input.TransactItems.flatMap(Object.values).flatMap((write) => writeCharges(write, 2));
    if (/^(Put|Update|Delete)Item$/.test(action)) return writeCharges(input, 1);
    if (!reply) return [];
    if (action === 'GetItem')
      return [{ key: input.Key.pk.S, reads: readUnits(sizeOf(reply.Item), input.ConsistentRead) }];
    if (action === 'BatchGetItem') return batchCharges(input, reply);
    return action === 'Query' ? [await queryCharge(input, reply, perform)] : [];
  }

  cloud.databaseFaults.watcher = {
    onChanges(changes) {
      for (const change of changes) {
        const item = change.after ?? change.before;
        if (!item) continue;
        uncharged.set(idOf(item), change);
        sizes.set(idOf(item), sizeOf(change.after));
        bytes += storedBytes(change.after) - storedBytes(change.before);
      }
    },
    async onCall(call, perform) {
      const charges = await chargesOf(call, perform);
      calls.push({
        action: call.action,
        cpuMs: sum(Object.values(process.cpuUsage())) / 1000,
        charges: charges.map((each) => ({ reads: 0, writes: 0, ...each })),
      });
    },
  };

  return {
    storedBytes: () => bytes,
    take() {
      const taken = calls;
      calls = [];
      return taken;
    },
  };
}

export function totalsOf(calls) {
  const charges = calls.flatMap((call) => call.charges);
  return {
    trips: calls.length,
    scans: calls.filter(({ action }) => action === 'Scan').length,
    reads: sum(charges, ({ reads }) => reads),
    writes: sum(charges, ({ writes }) => writes),
  };
}
