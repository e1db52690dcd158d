import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { academy, startAcademy } from './cli';
import { newCloud } from './cloud';
import { copyOfFolder, scratchFolder } from './scratch';

export const COURSE = '/ec/01-digital-electronics';
export const FIRST_LECTURE = `${COURSE}/01-number-systems/01-binary-numbers`;
export const PAID_LECTURE = `${COURSE}/03-karnaugh-maps/01-simplifying-with-a-karnaugh-map`;

/** A lecture's page asks to open it before it knows whether it is paid. */
export const PAYWALLED = /403 .*\/open$/;

const LOAD_TIMEOUT = 180_000;

/** The first start, as on a machine that has no program but Node. */
async function loadDemo() {
  // Builds the command first, which the bare environment could not.
  await academy(['--help']);
  const running = await startAcademy({ env: { ...process.env, PATH: scratchFolder() } });
  await running.stop();
  return { dataFolder: running.dataFolder };
}

/** A new data folder with the demo academy. The first worker to ask loads it, and every test gets a copy. */
export async function demoFolder() {
  const claim = join(process.env.SCRATCH_ROOT, 'demo');
  const outcomeFile = join(claim, 'outcome.json');
  // It returns the path only to the caller that made the folder.
  if (mkdirSync(claim, { recursive: true })) {
    const outcome = await loadDemo().catch((error) => ({ failure: error.message }));
    writeFileSync(outcomeFile, JSON.stringify(outcome));
  }
  const readOutcome = () => JSON.parse(readFileSync(outcomeFile, 'utf8'));
  const { dataFolder, failure } = await vi.waitFor(readOutcome, { timeout: LOAD_TIMEOUT, interval: 200 });
  if (failure) throw new Error(failure);
  return copyOfFolder(dataFolder);
}

/** A cloud with the demo academy in it, for the length of one file of tests. */
export function withDemoCloud(options = {}) {
  const cloud = {};
  beforeAll(async () => {
    const dataFolder = await demoFolder();
    Object.assign(cloud, await newCloud({ ...options, dataFolder }));
  }, LOAD_TIMEOUT);
  afterAll(() => cloud.stop());
  return cloud;
}
