import { describe, expect, it } from 'vitest';
import { SECOND } from '#shared/time';
import { button, heading, link, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { publishSample, storeFile } from '#test/courses';
import { COURSE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';

const cloud = withDemoCloud();
const openTab = withBrowser();

const sheet = (page, number) => page.getByLabel(`Page ${number}`, { exact: true });

/** Publishes notes with this file, and returns their address. */
async function notesOf(file) {
  const { id, chapters } = await publishSample(cloud);
  await storeFile(cloud, chapters[0].items[2].source.key, file);
  return `/notes?id=${id}_1`;
}

describe.each(WIDTHS)('at %i px', (width) => {
  it("draws slides, zooms within the page's width, and moves to another chapter's", async () => {
    const page = await openTab(cloud.url, { width });
    await page.goto(`${COURSE}/ppts/01-number-systems`);
    await see(sheet(page, 1).locator('span'));
    const colours = () =>
      sheet(page, 1)
        .locator('canvas')
        .evaluate(
          (canvas) =>
            new Set(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data).size,
        );
    await expect.poll(colours).toBeGreaterThan(10);
    expect(await page.title()).toBe('Digital Electronics | Isotope Academy');
    await checkScreen(page, 'slides');

    const before = (await sheet(page, 1).boundingBox()).width;
    await button(page, 'Zoom in').click();
    expect((await sheet(page, 1).boundingBox()).width).toBeCloseTo(before * 1.5, 0);
    await checkScreen(page, 'slides-zoomed');
    await link(page, '2. Logic Gates').click();
    await see(heading(page, 'Logic Gates'));
  });
});

it('opens an item without a word when the first instance that it reaches fails', async () => {
  const page = await openTab(cloud.url, { allow: /500/ });
  const statuses = [];
  page.on('response', (reply) => reply.url().endsWith('/open') && statuses.push(reply.status()));
  await page.route('**/open', (route) => route.fulfill({ status: 500, json: {} }), { times: 1 });
  await page.goto(`${COURSE}/ppts/01-number-systems`);
  await see(sheet(page, 1).locator('span'));
  expect(statuses).toEqual([500, 200]);
});

it("holds only a few of 300 pages at a time, and keeps the student's page through a reload and a hung link", async () => {
  const printer = await openTab(cloud.url);
  const leaves = Array.from(
    { length: 300 },
    (_, index) => `<h1 style="break-after: page">Leaf ${index + 1}</h1>`,
  );
  await printer.setContent(leaves.join(''));
  const page = await openTab(cloud.url, { width: PHONE });
  await page.clock.install();
  await page.goto(await notesOf(await printer.pdf()));

  await see(sheet(page, 1).getByText('Leaf 1'));
  await see(page.getByText('of 300'));
  expect(await page.locator('li canvas').count()).toBeLessThanOrEqual(4);

  await page.getByLabel('Page number').fill('250');
  await page.getByLabel('Page number').press('Enter');
  await see(sheet(page, 250).getByText('Leaf 250'));
  expect(await page.getByLabel('Page number').inputValue()).toBe('250');
  await expect.poll(() => sheet(page, 1).locator('canvas').count()).toBe(0);
  await expect.poll(() => page.locator('li canvas').count()).toBeLessThanOrEqual(5);

  await page.reload();
  await see(sheet(page, 250).getByText('Leaf 250'));

  // First the file's beginning hangs, and then a later part.
  for (const hangs of [() => true, (range) => !range.startsWith('bytes=0-')]) {
    let isHanging = false;
    await page.route('**/pages.pdf', (route) =>
      hangs(route.request().headers().range) ? (isHanging = true) : route.continue(),
    );
    await page.reload();
    await expect.poll(() => isHanging).toBe(true);
    await page.clock.fastForward(11 * SECOND);
    await see(heading(page, 'Could not load the pages'));
    await page.unrouteAll();
  }
  await button(page, 'Retry').click();
  await see(sheet(page, 250).getByText('Leaf 250'));
  await expect.poll(() => page.getByLabel('Page number').inputValue()).toBe('250');
});

it('says so when a file is not a PDF that it can read', async () => {
  const page = await openTab(cloud.url);
  await page.goto(await notesOf('This is no PDF.'));
  await see(heading(page, 'Could not load the pages'));
  expect(await button(page, 'Retry').isEnabled()).toBe(true);
});
