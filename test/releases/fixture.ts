import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { DynamoDBClient, paginateScan, TransactWriteItemsCommand } from '@aws-sdk/client-dynamodb';
import { clientOptionsFor } from '#infra/local/addresses';
import { inPackage } from '#infra/package-root';
import { newCloud } from '#test/cloud';

export const readFixture = (name) =>
  JSON.parse(gunzipSync(readFileSync(inPackage('test/fixtures', name))).toString());

const clientOf = ({ address }) => new DynamoDBClient(clientOptionsFor(address)('dynamodb'));

/** In DynamoDB's wire format. */
export async function itemsOf(cloud) {
  const items = [];
  const input = { TableName: cloud.address.settings.TABLE_NAME };
  for await (const { Items = [] } of paginateScan({ client: clientOf(cloud) }, input)) items.push(...Items);
  return items;
}

/** A cloud whose table holds these items, at the moment when they were taken. No task runs until `settle` is called. */
export async function openFixture({ takenAt, items }) {
  const cloud = await newCloud();
  // The local pool dates quick logins a second apart, so the fixture's last may be later than its own time.
  cloud.clock.advance(takenAt - cloud.clock.now() + 5000);
  const TableName = cloud.address.settings.TABLE_NAME;
  // The stream tells only of new items, so each task is first put there as something else.
  const placeholders = items.filter(({ type }) => type.S === 'task').map(({ pk, sk }) => ({ pk, sk }));
  for (const all of [placeholders, items]) {
    const puts = all.map((Item) => ({ Put: { TableName, Item } }));
    while (puts.length > 0)
      await clientOf(cloud).send(new TransactWriteItemsCommand({ TransactItems: puts.splice(0, 100) }));
  }

  /** One of the demo's people, by the start of their address. */
  async function logIn(name) {
    const email = `${name}@example.com`;
    const id = items.find((item) => item.type.S === 'profile' && item.email?.S === email).id.S;
    await cloud.cognito.pool.save({ id, status: 'CONFIRMED', attributes: { sub: id, email } });
    return cloud.newUser({ email });
  }
  return { ...cloud, logIn };
}
