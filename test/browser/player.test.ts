import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '#shared/time';
import {
  button,
  DESKTOP,
  heading,
  leaveApp,
  link,
  pathOf,
  PHONE,
  see,
  WIDTHS,
  withBrowser,
} from '#test/browser';
import { publishSample } from '#test/courses';
import { COURSE, FIRST_LECTURE, PAID_LECTURE, PAYWALLED, withDemoCloud } from '#test/demo';
import { checkScreen, checkScreenAtBothWidths } from '#test/screens';
import { arriveAs, storeLogin, videoState, videoTime, watch } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

const polled = (page, field) => expect.poll(async () => (await videoState(page))[field]);

const shownCue = (page) =>
  page
    .locator('video')
    .evaluate(({ textTracks: [track] }) => (track.mode === 'showing' ? track.cues?.[0]?.text : undefined));

async function withDefaults(page, speedCode, qualityCode) {
  await page.goto('/');
  await page.evaluate((codes) => Object.assign(localStorage, codes), {
    'playback-speed': speedCode,
    'playback-quality': qualityCode,
  });
}

it('starts at the default speed and quality, and changes both', async () => {
  const page = await openTab(cloud.url);
  await withDefaults(page, 5, 4);
  await page.goto(FIRST_LECTURE);
  await watch(page);
  expect(await videoState(page)).toMatchObject({ playbackRate: 1.5, videoHeight: 360 });

  await page.getByLabel('Speed').selectOption('0.75x');
  await page.getByLabel('Quality').selectOption('720p');
  await polled(page, 'playbackRate').toBe(0.75);
  await polled(page, 'videoHeight').toBe(720);
  await page.locator('video').hover();
  await checkScreen(page, 'player');
});

it.each([
  [PHONE, 360],
  [DESKTOP, 720],
])('on Auto, gives a screen of %i px no more than it can show: %ip', async (width, height) => {
  const page = await openTab(cloud.url, { width });
  await page.goto(FIRST_LECTURE);
  await watch(page, 0.2);
  await page.locator('video').evaluate((video) => (video.currentTime = 25));
  await watch(page, 0.2);
  expect((await videoState(page)).videoHeight).toBe(height);
});

it('opens at #t=, is driven from the keyboard, and remembers captions', async () => {
  const page = await openTab(cloud.url);
  await page.goto(`${FIRST_LECTURE}#t=22`);
  await watch(page, 0.2);
  expect(await page.locator('video').evaluate((video) => video.played.start(0))).toBeCloseTo(22, 0);

  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('k');
  await polled(page, 'paused').toBe(true);
  const paused = await videoTime(page);
  await page.keyboard.press('ArrowLeft');
  await polled(page, 'currentTime').toBeCloseTo(paused - 10, 0);
  await page.keyboard.press('c');
  await expect.poll(() => shownCue(page)).toMatch(/\w/);
  await checkScreen(page, 'player-captions');

  await page.evaluate(() => (location.hash = '#t=20'));
  await polled(page, 'currentTime').toBeGreaterThan(20);
  await link(page, 'Next lecture').click();
  await see(heading(page, 'Hexadecimal'));
  await expect.poll(() => shownCue(page)).toMatch(/\w/);
});

it('completes a lecture that is watched to its end, and offers the next', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await storeLogin(page, await cloud.newUser());
  await page.goto(FIRST_LECTURE);
  await watch(page, 0.2);
  await page.locator('video').evaluate((video) => (video.currentTime = video.duration - 0.5));
  await see(button(page, 'Completed'));
  await see(page.getByText('Notes and slides 0%'));
  await checkScreen(page, 'player-ended');
  await button(page, 'Replay').click();
  await polled(page, 'paused').toBe(false);
  await page.locator('video').evaluate((video) => (video.currentTime = video.duration - 0.5));
  await link(page, 'Play next').click();
  await expect.poll(() => pathOf(page)).toContain('/02-hexadecimal');
});

it('takes a tick back when the server refuses it', async () => {
  const page = await openTab(cloud.url, { allow: /404/ });
  await storeLogin(page, await cloud.newUser());
  await page.goto(FIRST_LECTURE);
  await see(page.getByText('0% complete'));
  await page.route('**/completion', (route) =>
    route.continue({ url: route.request().url().replace('_1_1', '_9_9') }),
  );
  await button(page, 'Mark as complete').click();
  await see(page.getByText('Could not mark Binary Numbers as complete.'));
  expect(await button(page, 'Mark as complete').isEnabled()).toBe(true);
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await see(page.getByText('5.9% complete'));
});

it('plays on after the media cookie has lapsed', async () => {
  const page = await openTab(cloud.url, { allow: /403/ });
  await page.goto(FIRST_LECTURE);
  await watch(page, 0.2);
  const { videoHeight } = await videoState(page);
  const renewed = page.waitForRequest(/\/renew$/);
  await page.context().clearCookies();
  await page.getByLabel('Quality').selectOption(videoHeight === 720 ? '360p' : '720p');
  await renewed;
  await polled(page, 'videoHeight').toBe(videoHeight === 720 ? 360 : 720);
  await watch(page);
  expect(await page.getByRole('alert').count()).toBe(0);
});

it('offers Retry when the video cannot be fetched', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /404/ });
  await page.route('**/index.m3u8', (route) => route.fulfill({ status: 404 }));
  await page.goto(`${FIRST_LECTURE}#t=10`);
  await see(page.getByText('The video could not be played'));
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await watch(page, 0.2);
  expect(await videoTime(page)).toBeGreaterThan(10);
});

it.each(['**/index.m3u8', /\.(ts|m4s|mp4)$/])('offers Retry when %s hangs', async (url) => {
  const page = await openTab(cloud.url, { width: PHONE });
  await page.clock.install();
  const asked = page.waitForRequest(url);
  await page.route(url, () => undefined);
  await page.goto(`${FIRST_LECTURE}#t=10`);
  await asked;
  const failure = page.getByText('The video could not be played');
  await page.clock.fastForward(21 * SECOND);
  await see(failure);
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await watch(page, 0.2);
  expect(await videoTime(page)).toBeGreaterThan(10);
});

async function playFrom(page, seconds) {
  await watch(page, 0.1);
  await page.locator('video').evaluate((video, time) => (video.currentTime = time), seconds);
  await watch(page, 0.3);
}

async function startedAt(page) {
  await watch(page, 0.1);
  return page.locator('video').evaluate((video) => video.played.start(0));
}

it("keeps the place through Back and reloads that the server never hears of, until another device's is later", async () => {
  const page = await openTab(cloud.url, { allow: /ERR_FAILED/ });
  const student = await cloud.newUser();
  await page.route('**/position', (route) => route.abort());
  await arriveAs(page, student, `${FIRST_LECTURE}#t=5`);
  await playFrom(page, 15);
  await link(page.getByRole('navigation', { name: 'Breadcrumbs' }), 'Digital Electronics').click();
  await see(page.getByText('English (EN)'));
  await page.goBack();
  expect(await startedAt(page)).toBeGreaterThan(14.5);
  await playFrom(page, 22);
  await page.reload();
  expect(await startedAt(page)).toBeGreaterThan(21.5);

  await leaveApp(page);
  await student.put('/api/learning/items/ec01_1_1/position', { seconds: 9 });
  await page.unrouteAll();
  await page.goto(FIRST_LECTURE);
  expect(await startedAt(page)).toBeCloseTo(9, 0);
});

it("opens paused at a reply's notification, and leaves the position alone", async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  const student = await cloud.newUser();
  const { id } = (await student.post('/api/comments/ec01_1_2', { text: 'Why so?' })).body;
  await student.post('/api/learning/items/ec01_1_2/open');
  await student.put('/api/learning/items/ec01_1_2/position', { seconds: 12 });
  await arriveAs(page, student, `${COURSE}/1/2?comment=${id}`);
  // Once the page has been touched, a browser lets a video start by itself.
  await page.getByText('Why so?').click();
  await page.reload();
  await expect.poll(() => page.locator('video').evaluate((video) => video.readyState)).toBeGreaterThan(2);
  expect(await videoState(page)).toMatchObject({ paused: true, currentTime: expect.closeTo(12, 0) });
  expect(await page.evaluate(() => localStorage.positions ?? '')).not.toContain('ec01_1_2');
});

it("has a phone's buttons in one row, and the chapter's notes in the more-menu", async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await page.goto(`${COURSE}/1/2`);
  await see(button(page, 'Transcript'));
  const row = [
    button(page, 'Mark as complete'),
    link(page, 'Previous'),
    link(page, 'Next lecture'),
    button(page, 'My notes'),
    button(page, 'Transcript'),
  ];
  const boxes = await Promise.all(row.map((each) => each.boundingBox()));
  expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
  await checkScreen(page, 'lecture-buttons');
  await button(page, 'More').click();
  await button(page.getByRole('dialog'), 'Notes').click();
  await expect.poll(() => pathOf(page)).toContain('/notes/01-');
});

describe.each(WIDTHS)('at %i px', (width) => {
  it('shares a lecture from its menu, from the current moment if wished', async () => {
    const page = await openTab(cloud.url, { width, permissions: ['clipboard-read', 'clipboard-write'] });
    await page.goto(`${FIRST_LECTURE}#t=8`);
    await watch(page, 0.2);
    await button(page, 'More').click();
    await see(page.getByText('Share', { exact: true }));
    await checkScreen(page, 'more-menu');
    await page.getByText('Share', { exact: true }).click();

    const dialog = page.getByRole('dialog', { name: 'Share' });
    expect(await dialog.getByLabel('Link', { exact: true }).inputValue()).toBe(cloud.url + FIRST_LECTURE);
    await dialog.getByLabel(/Start at/).check();
    await button(dialog, 'COPY').click();
    await see(button(dialog, 'COPIED'));
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/binary-numbers#t=\d+$/);
    expect(await link(dialog, 'WhatsApp').getAttribute('href')).toContain(encodeURIComponent(copied));
    await checkScreen(page, 'share');
  });
});

it('keeps paid lectures and slides from a visitor, and plays them for a subscriber', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: PAYWALLED });
  await page.goto(`${COURSE}/ppts/03-karnaugh-maps`);
  await see(heading(page, 'Get Fuel to access this ppt'));
  await page.goto(PAID_LECTURE);
  await see(heading(page, 'Get Fuel to access this lecture'));
  await checkScreenAtBothWidths(page, 'paywall');

  await arriveAs(page, await cloud.newUser({ fuelDays: 30 }), PAID_LECTURE);
  await watch(page);
  expect(await videoTime(page)).toBeGreaterThan(1);
});

/** Stands in for YouTube's script, with the part of its documented interface that the player uses. */
function youtubeStandIn() {
  class Player {
    constructor(element, options) {
      const frame = document.createElement('iframe');
      element.replaceWith(frame);
      Object.assign(this, { frame, options, time: options.playerVars.start });
      window.youtube = this;
      setTimeout(() => options.events.onReady({ target: this }));
    }
    getIframe = () => this.frame;
    getCurrentTime = () => this.time;
    setPlaybackRate = (rate) => (this.rate = rate);
    seekTo = (time) => (this.time = time);
    playVideo = () => this.report(1);
    pauseVideo = () => this.report(2);
    destroy = () => this.frame.remove();
    report = (data) => this.options.events.onStateChange({ data, target: this });
  }
  window.YT = { Player, ready: (then) => then() };
}

const withYoutube = (page, script = `(${youtubeStandIn.toString()})()`) =>
  page.route('https://www.youtube.com/iframe_api', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script }),
  );

it('plays a YouTube lecture from its start time at the default speed, resumes, completes and replays it', async () => {
  const { id } = await publishSample(cloud, (course) => {
    course.chapters[0].items[0].source = { kind: 'youtube', youtubeId: 'abcdefghijk', startSeconds: 30 };
    return course;
  });
  const page = await openTab(cloud.url, { allow: /i\.ytimg\.com/ });
  await withYoutube(page);
  const embedded = () =>
    page.evaluate(
      () => window.youtube && [window.youtube.options.videoId, window.youtube.time, window.youtube.rate],
    );
  await storeLogin(page, await cloud.newUser());
  await withDefaults(page, 6, 1);
  await page.goto(`/zz/${id.slice(2)}/1/1`);
  await expect.poll(embedded).toEqual(['abcdefghijk', 30, 2]);

  const saved = page.waitForResponse(/position$/);
  await page.evaluate(() => Object.assign(window.youtube, { time: 75 }).report(2));
  await saved;
  await page.reload();
  await expect.poll(embedded).toEqual(['abcdefghijk', 75, 2]);
  await page.evaluate(() => window.youtube.report(0));
  await see(button(page, 'Completed'));
  await button(page, 'Replay').click();
  await expect.poll(embedded).toEqual(['abcdefghijk', 30, 2]);
});

it("keeps a part of a YouTube video on that video's clock, and ends it where the next part begins", async () => {
  const { id } = await publishSample(cloud, (course) => {
    const [first, second] = course.chapters[0].items;
    Object.assign(first, {
      durationSeconds: 100,
      source: { kind: 'youtube', youtubeId: 'abcdefghijk', startSeconds: 600 },
    });
    second.source = { kind: 'youtube', youtubeId: 'abcdefghijk', startSeconds: 700 };
    return course;
  });
  const student = await cloud.newUser();
  await student.post(`/api/comments/${id}_1_1`, { text: 'See 10:50, not 12:00' });
  await student.post(`/api/learning/items/${id}_1_1/open`);
  await student.put(`/api/learning/items/${id}_1_1/position`, { seconds: 625 });
  const page = await openTab(cloud.url, { allow: /i\.ytimg\.com/ });
  await withYoutube(page);
  await arriveAs(page, student, '/');
  const card = link(page.getByRole('region', { name: 'Continue watching' }), `${id}_1_1`);
  await see(card.locator('[style*="width: 25%"]'));

  await card.click();
  await button(page, 'Play from 10:50').click();
  await expect.poll(() => page.evaluate(() => window.youtube?.time)).toBe(650);
  expect(await button(page, 'Play from 12:00').count()).toBe(0);
  await page.evaluate(() => Object.assign(window.youtube, { time: 700.4 }).report(1));
  await see(button(page, 'Completed'));
  await see(link(page, 'Play next'));
});

it("offers Retry when YouTube's player never comes", async () => {
  const { id } = await publishSample(cloud, (course) => {
    course.chapters[0].items[0].source = { kind: 'youtube', youtubeId: 'abcdefghijk' };
    return course;
  });
  const page = await openTab(cloud.url, { allow: /i\.ytimg\.com/ });
  await page.clock.install();
  await withYoutube(page, 'window.YT = { ready: () => (window.isWaiting = true) }');
  await page.goto(`/zz/${id.slice(2)}/1/1`);
  await expect.poll(() => page.evaluate(() => window.isWaiting)).toBe(true);
  await page.clock.fastForward(MINUTE);
  await see(page.getByText('The video could not be played'));
});
