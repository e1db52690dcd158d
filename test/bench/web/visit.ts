import { inPackage } from '#infra/package-root';

/** A mid-range phone on a slow link. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const SCREEN = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Long enough for whatever loads late to have moved the page. */
const WATCH_MS = 7000;

async function openPage(browser, login) {
  const page = await (await browser.newContext(SCREEN)).newPage();
  if (login) await page.addInitScript((text) => localStorage.setItem('login', text), JSON.stringify(login));
  return page;
}

async function openSlowPage(browser, login) {
  const page = await openPage(browser, login);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** Taps the menu's button as soon as it is on screen, before the app has started. */
export async function keepsEarlyTap(browser, url) {
  const page = await openSlowPage(browser);
  await page.goto(url, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Menu', exact: true }).tap();
  const wasEarly = await page.evaluate(() => !!window.takeEarlyTap);
  const isOpened = await page
    .getByRole('dialog')
    .waitFor()
    .then(
      () => true,
      () => false,
    );
  await page.context().close();
  return wasEarly && isOpened;
}

/** One visit with nothing cached. CLS is the sum of every shift, which is never less than Google's windowed figure. */
export async function visitCold(browser, url, login) {
  const page = await openSlowPage(browser, login);
  await page.addInitScript({ path: inPackage('test/bench/web/observe.js') });
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForTimeout(WATCH_MS);
  const { vitals, resources } = await page.evaluate(() => ({
    vitals: window.vitals,
    resources: performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
  }));
  await page.context().close();
  if (!vitals.lcp) throw new Error(`${url} painted nothing.`);
  const code = resources.filter(({ name }) => /\.(js|css)$/.test(name));
  return {
    ...vitals,
    resources,
    cls: vitals.shifts.reduce((sum, { value }) => sum + value, 0),
    codeBytes: code.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  };
}

/** Holds back every reply of the API until the page has stopped asking. What it asks only after that is a chain. */
export async function findChainedCalls(browser, url, login) {
  const page = await openPage(browser, login);
  const [first, later] = [new Set(), new Set()];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  let calls = first;
  await page.route('**/api/**', async (route) => {
    calls.add(`${route.request().method()} ${new URL(route.request().url()).pathname}`);
    await held;
    await route.continue();
  });
  await page.goto(url);
  await page.waitForTimeout(WATCH_MS / 4);
  calls = later;
  release();
  await page.waitForTimeout(WATCH_MS / 4);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.context().close();
  return { callCount: first.size + later.size, chained: [...later].filter((call) => !first.has(call)) };
}

/** Milliseconds to a lecture's first frame with nothing cached, from navigation and from the player's mount. */
export async function timeFirstFrame(browser, url, login) {
  const page = await openSlowPage(browser, login);
  await page.addInitScript({ path: inPackage('test/bench/video/first-frame.js') });
  await page.goto(url, { waitUntil: 'commit' });
  const timing = await (await page.waitForFunction(() => window.firstFrame)).jsonValue();
  await page.context().close();
  return timing;
}
