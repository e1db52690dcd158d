import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, expect, it } from 'vitest';
import { findCourse, paidVideosOf } from '#functions/content/catalog/index';
import { removeProtectedVideo } from '#functions/content/catalog/protected-videos';
import { transact } from '#functions/platform/table/index';
import { SECOND } from '#shared/time';
import { cookiesFrom } from '#test/api';
import { button, heading, pathOf, PHONE, see, withBrowser } from '#test/browser';
import { republish } from '#test/courses';
import { COURSE, FIRST_LECTURE, PAID_LECTURE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs, videoState, videoTime, watch } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

let course;
beforeAll(async () => {
  course = await cloud.run(() => findCourse('ec01'));
  course.chapters[0].items[0].chapterMarks = [
    { seconds: 0, title: 'Bits' },
    { seconds: 20, title: 'Dividing by two' },
  ];
  await republish(cloud, course);
});

const subscriber = () => cloud.newUser({ name: 'Asha Rao', fuelDays: 30 });

const setTime = (page, seconds) =>
  page.locator('video[slot=media]').evaluate((video, time) => {
    video.pause();
    video.currentTime = time < 0 ? video.duration + time : time;
  }, seconds);

it('gives ffmpeg no picture for the cookies alone, and the picture for the token too', async () => {
  const student = await subscriber();
  const reply = await student.post('/api/learning/items/ec01_3_1/open');
  async function countFrames(more = '') {
    const headers = `Cookie: ${cookiesFrom(reply)}\r\n${more}`;
    const input = ['-v', 'quiet', '-headers', headers, '-i', cloud.url + reply.body.url];
    const output = ['-map', '0:v:0', '-frames:v', '3', '-f', 'framemd5', '-'];
    const { stdout } = await promisify(execFile)('ffmpeg', [...input, ...output]).catch((error) => error);
    return stdout.match(/^0,/gm)?.length ?? 0;
  }

  expect(await countFrames()).toBe(0);
  expect(await countFrames(`Authorization: Bearer ${student.token}\r\n`)).toBe(3);
});

it('plays a paid video before, during and after its conversion, under a watermark that stays in full screen', async () => {
  await cloud.run(() => transact(paidVideosOf(course).map(removeProtectedVideo)));
  const student = await subscriber();
  const page = await openTab(cloud.url, { allow: /403/ });
  await arriveAs(page, student, `${PAID_LECTURE}#t=5`);
  await watch(page, 0.3);

  const mark = page.locator('[data-watermark]');
  expect(await mark.getAttribute('data-watermark')).toBe(
    `Asha Rao · ${(await student.get('/api/me')).body.watermark}`,
  );
  await page.locator('video').hover();
  await page.getByRole('button', { name: /enter fullscreen/i }).click();
  await expect.poll(() => mark.evaluate((span) => document.fullscreenElement?.contains(span))).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await see(page.locator('media-fullscreen-button[aria-label^=enter]:not([mediaisfullscreen])'));
  await checkScreen(page, 'player-watermark');

  // An upright phone's full screen is mostly black bars.
  const frame = page.locator('media-controller');
  await frame.evaluate(({ style }) => Object.assign(style, { width: '360px', height: '720px' }));
  expect((await mark.locator('..').boundingBox()).height).toBeLessThanOrEqual((360 * 9) / 16);
  await frame.evaluate(({ style }) => Object.assign(style, { width: '', height: '' }));

  await setTime(page, 6);
  await cloud.settle();
  // The cookie for the plain files lapses, and the next one opens only the protected copy.
  await page.context().clearCookies();
  const decrypting = page.waitForResponse(/\/protected\/.*\.m4s$/);
  await page
    .getByLabel('Quality')
    .selectOption((await videoState(page)).videoHeight === 720 ? '360p' : '720p');
  await decrypting;
  await expect.poll(() => page.locator('video').evaluate((video) => video.readyState)).toBeGreaterThan(1);
  await page.locator('video').evaluate((video) => video.play());
  await watch(page, 0.3);
  expect(await page.locator('video').evaluate((video) => video.played.start(0))).toBeCloseTo(6, 0);
});

it("draws the student's mark on a paid document's pages", async () => {
  const student = await subscriber();
  const page = await openTab(cloud.url, { width: PHONE });
  await page.addInitScript(() => {
    const fillText = Reflect.get(CanvasRenderingContext2D.prototype, 'fillText');
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (text.includes(' · ')) this.canvas.dataset.written = text;
      fillText.call(this, text, ...rest);
    };
  });
  await arriveAs(page, student, `${COURSE}/ppts/03-karnaugh-maps`);
  const written = await page
    .getByLabel('Page 1', { exact: true })
    .locator('canvas[data-written]')
    .getAttribute('data-written');
  await checkScreen(page, 'slides-watermark');
  expect(written).toContain((await student.get('/api/me')).body.watermark);
});

it('skips at a double tap, saves data, names the lecture on the lock screen, and counts down to the next', async () => {
  const page = await openTab(cloud.url, { width: PHONE, deviceScaleFactor: 2 });
  await page.goto(FIRST_LECTURE);
  await watch(page, 0.2);
  await setTime(page, 5);
  const { x, y, width, height } = await page.locator('video').boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.synthesizeTapGesture', {
    x: x + width * 0.9,
    y: y + height / 3,
    tapCount: 2,
    duration: 10,
    gestureSourceType: 'touch',
  });
  await expect.poll(() => videoTime(page)).toBeCloseTo(15, 0);
  expect(await page.evaluate(() => navigator.mediaSession.metadata.title)).toBe('Binary Numbers');

  await page.getByLabel('Quality').selectOption('720p');
  await page.getByLabel('Quality').selectOption('Data saver');
  await button(page, '0:20 Dividing by two').click();
  await expect.poll(() => videoState(page)).toMatchObject({ videoHeight: 360, paused: false });
  expect(await videoTime(page)).toBeGreaterThanOrEqual(20);
  await setTime(page, 21);
  await checkScreen(page, 'player-marks');

  await page.clock.install();
  const playToEnd = async () => {
    await setTime(page, -0.3);
    await page.locator('video').evaluate((video) => video.play());
    await see(page.getByRole('timer'));
  };
  await playToEnd();
  await checkScreen(page, 'player-countdown');
  await button(page, 'Cancel').click();
  await page.clock.runFor(12 * SECOND);
  expect(pathOf(page)).toBe(FIRST_LECTURE);
  await button(page, 'Replay').click();
  await playToEnd();
  await expect
    .poll(() => page.clock.runFor(SECOND).then(() => pathOf(page)), { interval: 10 })
    .not.toBe(FIRST_LECTURE);
  await see(heading(page, 'Hexadecimal'));
  await expect
    .poll(() => page.getByLabel('Quality').locator('option:checked').textContent())
    .toBe('Data saver');
});

it('shows the picture and the chapter under the pointer on the timeline', async () => {
  const page = await openTab(cloud.url);
  await page.goto(FIRST_LECTURE);
  await watch(page, 0.2);
  await setTime(page, 1);
  const timeline = page.locator('media-time-range');
  const { width, height } = await timeline.boundingBox();
  await timeline.hover({ position: { x: width * 0.7, y: height / 2 } });
  await timeline.hover({ position: { x: width * 0.75, y: height / 2 } });

  await see(timeline.locator('> media-preview-chapter-display', { hasText: 'Dividing by two' }));
  await expect
    .poll(() =>
      timeline
        .locator('video')
        .evaluate((video) => video.readyState > 1 && video.currentTime / video.duration),
    )
    .toBeCloseTo(0.75, 1);
  await checkScreen(page, 'player-preview');
});
