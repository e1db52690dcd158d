import { existsSync, mkdirSync, renameSync } from 'node:fs';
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

/** The first start, as on a machine that has no program but Node. */
async function loadDemoInto(folder) {
  // Builds the command first, which the bare environment could not.
  await academy(['--help']);
  const running = await startAcademy({ env: { ...process.env, PATH: scratchFolder() } });
  await running.stop();
  renameSync(running.dataFolder, folder);
}

/** A new data folder with the demo academy. The first worker to ask loads it, and every test gets a copy. */
export async function demoFolder() {
  const claim = join(process.env.SCRATCH_ROOT, 'demo');
  const loaded = join(claim, 'data');
  // It returns the path only to the caller that made the folder.
  if (mkdirSync(claim, { recursive: true })) await loadDemoInto(loaded);
  await vi.waitUntil(() => existsSync(loaded), { timeout: 110_000, interval: 200 });
  return copyOfFolder(loaded);
}

/** A cloud with the demo academy in it, for the length of one file of tests. */
export function withDemoCloud(options = {}) {
  const cloud = {};
  beforeAll(async () => {
    const dataFolder = await demoFolder();
    Object.assign(cloud, await newCloud({ ...options, dataFolder }));
  });
  afterAll(() => cloud.stop());
  return cloud;
}
