import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inPackage } from '#infra/package-root';

/** Runs `academy start` on a new data folder, which `stop` deletes. */
export async function startDemoAcademy() {
  const folder = mkdtempSync(join(tmpdir(), 'academy-screenshots-'));
  const child = spawn(process.execPath, [inPackage('bin/academy.js'), 'start', '--port', '0'], {
    // Outside the checkout, and without Razorpay keys, so that payments go to the sandbox.
    cwd: folder,
    env: { ...process.env, RAZORPAY_KEY_ID: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');

  async function stop() {
    child.kill('SIGINT');
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }

  for await (const line of createInterface(child.stdout)) {
    const url = /^Ready: (\S+)$/.exec(line)?.[1];
    if (!url) continue;
    child.stdout.resume();
    return { url, stop };
  }
  await stop();
  throw new Error('The academy did not start.');
}
