import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { findCourse } from '#functions/content/catalog/index';
import { inPackage } from '#infra/package-root';
import { DAY } from '#shared/time';
import { button, leaveApp, link, PHONE, see, withBrowser } from '#test/browser';
import { importInto, outlineOf, writeFiles } from '#test/course-files';
import { republish } from '#test/courses';
import { COURSE, FIRST_LECTURE, PAID_LECTURE, withDemoCloud } from '#test/demo';
import { deploy, openListening, takeRelease } from '#test/release-steps';
import { copyOfFolder } from '#test/scratch';
import { checkScreen, checkScreenAtBothWidths } from '#test/screens';
import { storeLogin, videoState, videoTime, watch } from '#test/steps';

const OFFLINE = /ERR_|WebSocket|no-response|fetching the script|403/;
const SEGMENT = /\/media\/.*\.(m4s|ts|mp4)$/;

const folder = copyOfFolder(inPackage('dist/web'));
const cloud = withDemoCloud({ web: { folder } });
const openTab = withBrowser();

async function openPhone(student, options) {
  const page = await openTab(cloud.url, { width: PHONE, allow: OFFLINE, ...options });
  await storeLogin(page, student);
  return page;
}

async function chooseChapter(page, name) {
  const control = page.getByRole('button', { name: new RegExp(`${name}.*lecture`) });
  if ((await control.getAttribute('aria-expanded')) !== 'true') await control.click();
  await button(page.getByRole('region', { name }), 'Download chapter').click();
  await page.getByRole('radio', { name: /360p/ }).check();
}

const start = (page) =>
  page
    .getByRole('dialog')
    .getByRole('button', { name: /^Download/ })
    .click();

const untilComplete = async (page) => {
  await see(page.getByText('Offline until'));
  await expect.poll(() => page.getByRole('progressbar', { name: /^Downloading/ }).count()).toBe(0);
};

/** The stored lectures' files as text, and whether a script could read any key. */
const onDevice = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('saved'));
    const values = await done(database.transaction('saved').objectStore('saved').getAll());
    database.close();
    return {
      files: values.flatMap(({ sealed }) => (sealed ? new TextDecoder().decode(sealed.slice(0, 200)) : [])),
      keys: values.flatMap(({ key }) => key?.extractable ?? []),
    };
  });

it('resumes a cut download in another tab without fetching a segment twice, and ends it when the course says so', async () => {
  const page = await openPhone(await cloud.newUser());
  const context = page.context();
  const fetched = [];
  let allowed = 3;
  await context.route(SEGMENT, async (route) => {
    const request = route.request();
    if (request.method() === 'HEAD') return route.continue();
    if (allowed-- <= 0) return route.abort();
    // The cookie lapses on the way.
    if (allowed === 998) return route.fulfill({ status: 403 });
    fetched.push(`${request.url()} ${request.headers().range}`);
    return route.continue();
  });
  await page.goto(COURSE);
  await chooseChapter(page, 'Number Systems');
  await checkScreen(page, 'download-sizes');
  const promised = parseFloat(/about ([\d.]+)/.exec(await page.getByText(/^360p/).innerText())[1]);
  await start(page);
  await expect.poll(() => allowed).toBeLessThan(0);
  await link(page.getByRole('dialog'), 'Downloads').click();
  await button(page, 'Pause Binary Numbers').click();
  await see(page.getByText('Paused'));
  await checkScreenAtBothWidths(page, 'downloads-in-progress');

  // A segment that was on its way when the page was left would rightly be fetched again.
  await leaveApp(page);
  allowed = 1000;
  await page.goto('/downloads');
  const other = await context.newPage();
  await other.goto('/downloads');
  await button(other, 'Resume Binary Numbers').click();
  await untilComplete(page);
  await other.close();
  expect(fetched.length).toBeGreaterThan(3);
  expect(fetched).toEqual([...new Set(fetched)]);
  const used = parseFloat(await page.getByText('used on this device').innerText());
  expect(Math.abs(used - promised)).toBeLessThanOrEqual(0.1 + 0.2 * used);

  fetched.length = 0;
  await page.goto(FIRST_LECTURE);
  await watch(page, 0.3);
  await see(button(page, 'Downloaded'));
  expect(fetched).toEqual([]);
  await button(page, 'More').first().click();
  await page.getByText('Stream instead').click();
  await expect.poll(() => fetched.length).toBeGreaterThan(0);

  // Or this page's own check could hear of the change, and give the only notice.
  await leaveApp(page);
  const findDemo = () => cloud.run(() => findCourse('ec01'));
  await republish(cloud, { ...(await findDemo()), noDownloads: true });
  await page.goto('/downloads');
  await see(page.getByText('the course no longer allows it'));
  expect((await onDevice(page)).files).toEqual([]);
  await republish(cloud, { ...(await findDemo()), noDownloads: undefined });
});

/** A free lecture in MPEG-TS under a key of its own, with a rendition for sound alone. */
async function importEncrypted(tone) {
  const cwd = writeFiles({
    'course.yaml': 'name: Tones',
    'lectures.csv': 'chapter,title,file,paid\nSound,A Tone,index.m3u8,no',
    'own.key': 'sixteen letters!',
    'key-info': 'own.key\nown.key',
  });
  const command = `-v error -f lavfi -i color=s=64x36:r=2:d=12 -f lavfi -i sine=${tone}:d=12 -map 0 -map 1 -map 1 -g 4
    -c:v libx264 -c:a aac -f hls -hls_time 2 -hls_playlist_type vod -hls_key_info_file key-info -master_pl_name index.m3u8`;
  execFileSync('ffmpeg', [...command.split(/\s+/), '-var_stream_map', 'v:0,a:0 a:1', '%v.m3u8'], { cwd });
  const { courseId, problems } = await importInto(cloud, cwd);
  expect(problems).toEqual([]);
  return outlineOf(cloud, courseId);
}

it('pauses on a full device and goes on when there is room, reports an offline viewing, and notices a new video', async () => {
  const [student, course] = [await cloud.newUser(), await importEncrypted(440)];
  const page = await openPhone(student);
  await page.goto(course.path);
  // The disk fills although the browser's estimate promises room: the transaction of the fourth file fails.
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    window.room = 3;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (value.sealed && window.room-- <= 0) {
        const { transaction } = this;
        Object.defineProperty(transaction, 'error', { value: new DOMException('', 'QuotaExceededError') });
        request.addEventListener('success', () => transaction.abort());
      }
      return request;
    };
  });
  await button(page, 'Download chapter').click();
  await page.getByRole('radio', { name: /Audio only/ }).check();
  await start(page);
  await see(page.getByRole('dialog').getByText('This device is full'));
  await checkScreen(page, 'download-full');
  expect((await onDevice(page)).files).toHaveLength(3);

  await page.evaluate(() => (window.room = Infinity));
  await button(page, 'Resume A Tone').click();
  await untilComplete(page);
  await page.route(/\/(api|media)\//, (route) => route.abort());
  await link(page.getByRole('dialog'), 'A Tone').click();
  await watch(page, 1);
  expect((await videoState(page)).videoHeight).toBe(0);
  await page.locator('video').evaluate((video) => video.pause());
  await page.unrouteAll();
  await importEncrypted(880);
  await page.goto('/downloads');
  await see(page.getByText('has a newer video'));
  const viewed = async () => (await student.get('/api/learning/history')).body.items[0]?.positionSeconds;
  await expect.poll(viewed).toBeGreaterThan(0);

  await link(page.getByRole('main'), 'A Tone').click();
  await expect.poll(async () => (await videoState(page)).videoHeight).toBe(36);
  await button(page, 'Download lecture').click();
  await start(page);
  await page.getByText('has a newer video').waitFor({ state: 'detached' });
  await untilComplete(page);

  await page.keyboard.press('Escape');
  await button(page, 'Profile').click();
  await button(page, 'Logout').click();
  await see(page.getByText('downloaded lectures will be removed'));
  await button(page.getByRole('dialog'), 'Logout').click();
  await expect.poll(() => onDevice(page)).toEqual({ files: [], keys: [] });
});

// Last, because it stops the server.
it('plays a paid download with the server stopped, after a new release, until it expires whatever the clock says', async () => {
  await cloud.settle();
  const student = await cloud.newUser({ fuelDays: 90 });
  await student.put(`/api/notebook/lectures/ec01_3_1/${crypto.randomUUID()}`, {
    seconds: 1,
    text: 'Gray code',
  });
  const page = await openPhone(student, { serviceWorkers: 'allow' });
  await openListening(page, COURSE);
  await chooseChapter(page, 'Karnaugh Maps');
  const asksForKey = page.waitForRequest(/\/keys\//);
  await start(page);
  await asksForKey;
  await untilComplete(page);
  const { files, keys } = await onDevice(page);
  expect(files.length).toBeGreaterThan(3);
  expect(files.join()).not.toMatch(/moof|ftyp|EXTM3U|WEBVTT/);
  expect(new Set(keys)).toEqual(new Set([false]));

  deploy(folder);
  await takeRelease(page);
  await cloud.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto('/downloads');
  await link(page.getByRole('main'), 'Simplifying with a Karnaugh').click();
  await watch(page, 0.3);
  await see(page.locator('[data-watermark]'));
  await page.getByLabel('Speed').selectOption('1.5x');
  await page.locator('video').evaluate((video) => {
    video.textTracks[0].mode = 'showing';
    video.currentTime = 20;
  });
  await watch(page, 0.3);
  await page.locator('video').evaluate((video) => video.pause());
  expect(await videoState(page)).toMatchObject({ playbackRate: 1.5, videoHeight: 360 });
  expect(await page.locator('video').evaluate((video) => video.textTracks[0].cues.length)).toBeGreaterThan(0);
  await button(page, 'Transcript').click();
  await see(page.locator('li [aria-current=true]'));
  await button(page, 'My notes (1)').click();
  await see(page.getByText('Gray code'));

  const today = Date.now();
  await page.clock.setSystemTime(today + 29 * DAY);
  await page.goto(PAID_LECTURE);
  await expect.poll(() => videoTime(page)).toBeGreaterThanOrEqual(20);

  await page.clock.setSystemTime(today + DAY);
  await page.reload();
  await see(button(page, 'Retry'));
  expect(await page.locator('video').count()).toBe(0);
  await page.goto('/downloads');
  await see(page.getByText('clock has gone back'));
  expect((await onDevice(page)).files).toHaveLength(files.length);

  await page.clock.setSystemTime(today + 31 * DAY);
  await page.reload();
  await see(page.getByText('Nothing is saved on this device'));
  expect(await onDevice(page)).toEqual({ files: [], keys: [] });
});
