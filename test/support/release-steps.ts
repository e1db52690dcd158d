import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

/** As a deploy does: every script gets a new name, and the old ones stay. */
export function deploy(folder) {
  const renamed = (text) => text.replace(/-[\w-]([\w-]{6})[\w-](?=\.js\b)/g, '-0$10');
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  for (const file of [...scripts.map((name) => `assets/${name}`), 'index.html', 'sw.js'])
    writeFileSync(join(folder, renamed(file)), renamed(readFileSync(join(folder, file), 'utf8')));
}

/** Opens the page and waits for it to register its worker, before which it would not hear of a release. */
export async function openListening(page, path) {
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (...given) => {
      window.isListening = true;
      return register(...given);
    };
  });
  await page.goto(path);
  await page.waitForFunction(() => window.isListening);
}

/** Has the browser look for the deployed release, and waits for its worker to take over and tell the page. */
export async function takeRelease(page) {
  const session = await page.context().newCDPSession(page);
  let oldWorker;
  session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    oldWorker ??= versions.find(({ status }) => status === 'activated');
  });
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener('message', () => (window.hasHeard = true)),
  );
  await session.send('ServiceWorker.enable');
  await expect.poll(() => oldWorker).toBeDefined();

  async function look() {
    const isWaiting = await page.evaluate(async () => {
      const registered = await navigator.serviceWorker.ready;
      // This can join a look that began before the deploy, and so find nothing.
      await registered.update();
      return !!registered.waiting;
    });
    // A request can wake the old worker as it stops. The new one then waits until the old is stopped for
    // being idle, which Chromium does not do while a debugger is attached.
    if (isWaiting) await session.send('ServiceWorker.stopWorker', { versionId: oldWorker.versionId });
    return page.evaluate(() => window.hasHeard);
  }
  await expect.poll(look, { interval: 500, timeout: 45_000 }).toBe(true);
}
