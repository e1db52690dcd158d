import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { listen } from '#infra/local/listen';
import { apiClient } from '#test/api';
import { launchChromium } from '#test/chromium';
import { startAcademy } from '#test/cli';
import { median, printTable, printTarget } from './report';
import { serveCopy } from './web/static-copy';
import { findChainedCalls, keepsEarlyTap, visitCold } from './web/visit';

const VISITS = 5;

/** Fetched when it is needed, as it would add two hundred packages to every install. */
const LIGHTHOUSE = 'lighthouse@12.8.2';

const COURSE = '/ec/01-digital-electronics';
const PAGES = { home: '/', course: COURSE, lecture: `${COURSE}/01-number-systems/01-binary-numbers` };

async function scoresOf(url, port) {
  const options = [
    '--only-categories=accessibility,seo',
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
  ];
  const { stdout } = await promisify(execFile)(
    'npx',
    ['--yes', LIGHTHOUSE, url, `--port=${port}`, ...options],
    {
      maxBuffer: Infinity,
    },
  );
  const { categories, audits } = JSON.parse(stdout);
  for (const { id, score } of Object.values(audits)) if (score === 0) console.log(`${url} fails ${id}`);
  return Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, Math.round(100 * score)]));
}

async function freePort() {
  const server = await listen();
  await server.close();
  return new URL(server.url).port;
}

/** The demo's subscriber, with a lecture under way. */
async function subscriberOf(url) {
  const { accessToken } = (await apiClient(url).post('/local/token', { email: 'subscriber@example.com' }))
    .body;
  const client = apiClient(url, accessToken);
  await client.post('/api/learning/items/ec01_1_2/open');
  return { userId: (await client.get('/api/me')).body.id, accessToken };
}

const summarise = (visits) => ({
  lcp: median(visits.map(({ lcp }) => lcp)) / 1000,
  cls: Math.max(...visits.map(({ cls }) => cls)),
  kb: median(visits.map(({ codeBytes }) => codeBytes)) / 1000,
});

/** The visits take turns, so that a change in the machine's speed affects all three alike. */
async function measure(browser, siteUrl, path, subscriber) {
  const url = siteUrl + path;
  // This goes first, and so loads the local cloud's functions.
  const chained = [
    ...(await findChainedCalls(browser, url)).chained,
    ...(await findChainedCalls(browser, url, subscriber)).chained,
  ];
  const copyServer = await serveCopy(siteUrl, path);
  const visits = { visitor: [], copy: [], subscriber: [] };
  while (visits.copy.length < VISITS) {
    visits.visitor.push(await visitCold(browser, url));
    visits.copy.push(await visitCold(browser, copyServer.url + path));
    visits.subscriber.push(await visitCold(browser, url, subscriber));
  }
  await copyServer.close();
  const [visitor, copy] = [summarise(visits.visitor), summarise(visits.copy)];
  const isTapKept = await keepsEarlyTap(browser, url);
  return {
    visitor,
    copy,
    subscriber: summarise(visits.subscriber),
    ratio: visitor.lcp / copy.lcp,
    chained,
    isTapKept,
  };
}

export default async function web() {
  const port = await freePort();
  const [academy, browser] = await Promise.all([
    startAcademy(),
    launchChromium([`--remote-debugging-port=${port}`]),
  ]);
  const rows = [];
  try {
    const subscriber = await subscriberOf(academy.url);
    for (const [page, path] of Object.entries(PAGES))
      rows.push({
        page,
        ...(await scoresOf(academy.url + path, port)),
        ...(await measure(browser, academy.url, path, subscriber)),
      });
  } finally {
    await Promise.all([browser.close(), academy.stop()]);
  }

  printTable(
    rows.map(({ page, visitor, copy, subscriber, ratio, accessibility, seo }) => ({
      Page: page,
      'LCP s': visitor.lcp.toFixed(2),
      'Static copy': copy.lcp.toFixed(2),
      Ratio: ratio.toFixed(2),
      Subscriber: subscriber.lcp.toFixed(2),
      CLS: `${visitor.cls.toFixed(3)}, ${subscriber.cls.toFixed(3)}`,
      Accessibility: accessibility,
      SEO: seo,
      'JS and CSS kB': `${visitor.kb.toFixed(0)}, ${subscriber.kb.toFixed(0)}`,
    })),
  );
  const ratio = Math.max(...rows.map((row) => row.ratio));
  const cls = Math.max(...rows.flatMap(({ visitor, subscriber }) => [visitor.cls, subscriber.cls]));
  const lowest = Math.min(...rows.flatMap(({ accessibility, seo }) => [accessibility, seo]));
  const homeKb = Math.max(rows[0].visitor.kb, rows[0].subscriber.kb);
  const chained = [...new Set(rows.flatMap((row) => row.chained))];
  const keptTaps = rows.filter(({ isTapKept }) => isTapKept).length;
  printTarget("LCP at most 1.3 times a static copy's", ratio <= 1.3, ratio.toFixed(2));
  printTarget('CLS at most 0.05', cls <= 0.05, cls.toFixed(3));
  printTarget('Lighthouse accessibility and SEO 100', lowest === 100, lowest);
  printTarget('a tap during loading is not lost', keptTaps === rows.length, `${keptTaps} of ${rows.length}`);
  printTarget('home at most 180 kB of JS and CSS', homeKb <= 180, `${homeKb.toFixed(0)} kB`);
  printTarget('no chain of dependent API calls', chained.length === 0, chained.join(', ') || 'none');
}
