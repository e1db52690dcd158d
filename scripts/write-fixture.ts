// Saves the demo's table as this release stores it, as a fixture that every later release must open.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DynamoDBClient, paginateScan } from '@aws-sdk/client-dynamodb';
import { FORMAT_VERSION } from '#functions/platform/table/format';
import { CONFIG_FILE, readConfig } from '#infra/config';
import { clientOptionsFor } from '#infra/local/addresses';
import { startCloud } from '#infra/local/cloud';
import { loadDemo } from '#infra/local/demo/index';
import { inPackage } from '#infra/package-root';

const dataFolder = mkdtempSync(join(tmpdir(), 'academy-fixture-'));
const cloud = await startCloud({
  config: readConfig(inPackage(CONFIG_FILE)),
  dataFolder,
  web: { folder: dataFolder },
});
try {
  await loadDemo(cloud);
  const client = new DynamoDBClient(clientOptionsFor(cloud.address)('dynamodb') as object);
  const items = [];
  for await (const { Items = [] } of paginateScan(
    { client },
    { TableName: cloud.address.settings.TABLE_NAME },
  ))
    items.push(...Items);
  // A fixture is never overwritten: it represents data that an operator already has.
  const file = inPackage(`test/fixtures/format-${FORMAT_VERSION}.json.gz`);
  writeFileSync(file, gzipSync(JSON.stringify({ takenAt: cloud.clock.now(), items })), { flag: 'wx' });
} finally {
  await cloud.stop();
  rmSync(dataFolder, { recursive: true });
}
