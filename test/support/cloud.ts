import { randomUUID } from 'node:crypto';
import { findFuel, replaceFuel } from '#functions/platform/caller';
import { transact } from '#functions/platform/table/index';
import { CONFIG_FILE, readConfig } from '#infra/config';
import { startCloud } from '#infra/local/cloud';
import { inPackage } from '#infra/package-root';
import { DAY } from '#shared/time';
import { apiClient } from './api';
import { copyOfFolder, scratchFolder } from './scratch';

export const freshEmail = () => `${randomUUID()}@example.com`;

async function writeEmptyFolder() {
  const { dataFolder, stop } = await newCloud({ dataFolder: scratchFolder() });
  await stop();
  return dataFolder;
}

let emptyFolder;

/** Most of a first start goes on making RSA keys, so a worker's clouds start from copies of one empty data folder. */
const newDataFolder = async () => copyOfFolder(await (emptyFolder ??= writeEmptyFolder()));

/** A local cloud of its own, for a test that needs an empty catalogue, another configuration or the clock. */
export async function newCloud({ config = {}, dataFolder, ...options } = {}) {
  dataFolder ??= await newDataFolder();
  const dynamoDbEndpoint = process.env.TEST_DYNAMODB_ENDPOINT;
  const cloud = await startCloud({
    config: { ...readConfig(inPackage(CONFIG_FILE)), mail: { from: 'academy@example.com' }, ...config },
    dataFolder,
    web: { folder: inPackage('dist/web') },
    ...(dynamoDbEndpoint && { external: { dynamoDbEndpoint } }),
    ...options,
  });
  const { url } = cloud.address;

  return {
    ...cloud,
    url,
    dataFolder,
    visitor: apiClient(url),
    /** Runs product code against this cloud. */
    run: (work) => cloud.operator.run(work),

    /** A signed-in person. Give the same `email` again for a new login. */
    async newUser({ email = freshEmail(), name, roles, fuelDays = 0 } = {}) {
      const id = await cloud.people.ensure({ email, name, roles });
      const fuel = { plan: 'uranium', expiresAt: cloud.clock.now() + fuelDays * DAY };
      if (fuelDays)
        await cloud.operator.run(async () => transact([replaceFuel(id, await findFuel(id), fuel)]));
      const token = await cloud.people.logIn({ email });
      return { id, email, token, ...apiClient(url, token) };
    },

    /** Runs every schedule once and waits until no background work is left. */
    async settle() {
      await cloud.functions.idle();
      cloud.functions.runSchedules();
      await cloud.functions.idle();
    },
  };
}

let shared;

/** The cloud that this worker's test files share. Leave its clock and its faults alone. */
export const sharedCloud = () => (shared ??= newCloud());
