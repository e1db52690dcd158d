import { describe, expect, it } from 'vitest';
import { notify } from '#functions/community/notifications/index';
import { putFaculty } from '#functions/content/catalog/index';
import { transact } from '#functions/platform/table/index';
import { DEMO_SUBSCRIBER } from '#infra/local/demo/people';
import { button, DESKTOP, heading, link, pathOf, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';
import { COURSE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs, videoTime } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

const region = (page, name) => page.getByRole('region', { name, exact: true });

describe.each(WIDTHS)('at %i px', (width) => {
  it('finds what a lecture says, opens it at that second, and follows the transcript', async () => {
    const page = await openTab(cloud.url, { width });
    await page.goto('/');
    await page.getByRole('banner').getByLabel('Search').filter({ visible: true }).click();
    const box = page.getByRole('combobox', { name: 'Search' });
    await box.fill('karn');
    await see(page.getByRole('option', { name: 'Karnaugh Maps' }));
    await checkScreen(page, 'search-suggestions');
    await page.getByRole('option', { name: 'Karnaugh Maps' }).click();
    await see(region(page, 'Results').getByText('Slides · Digital Electronics'));
    await page.getByLabel('Kind').selectOption('Quizzes');
    await see(page.getByText('1 result', { exact: true }));
    await page.reload();
    await page.getByLabel('Course', { exact: true }).selectOption('Data Structures');
    await see(heading(page, 'Nothing found'));

    await box.fill('remainder');
    await box.press('Enter');
    const hit = link(page, /keep dividing by two and note each remainder/);
    const second = Number(/#t=(\d+)$/.exec(await hit.getAttribute('href'))[1]);
    await checkScreen(page, 'search');
    await hit.click();
    await expect.poll(() => videoTime(page)).toBeGreaterThanOrEqual(second);

    await button(page, 'Transcript').click();
    const transcript = region(page, 'Transcript');
    await transcript.getByRole('searchbox').fill('called a bit');
    await transcript.getByRole('button').click();
    await page.locator('video').evaluate((video) => video.pause());
    await expect.poll(() => videoTime(page)).toBeLessThan(second);
    await transcript.getByRole('searchbox').fill('');
    await page.locator('video').evaluate((video) => (video.currentTime = video.duration - 1));
    await see(transcript.locator('[aria-current=true]', { hasText: 'Thirteen becomes 1101.' }));
    await checkScreen(page, 'transcript');
  });

  it("shows a student's home page, a teacher, the books, bookmarks and history", async () => {
    const page = await openTab(cloud.url, { width });
    const student = await cloud.newUser({ name: 'Asha', fuelDays: 5 });
    const lectures = ['ec01_1_1', 'ec01_1_2', 'ec01_2_1', 'ec01_2_2', 'ec01_3_1', 'cs01_1_1'];
    for (const id of [...lectures, 'ec01_1_q']) await student.put(`/api/learning/bookmarks/${id}`);
    for (const id of ['cs01_1_1', 'ec01_1_1']) await student.post(`/api/learning/items/${id}/open`);
    await arriveAs(page, student, '/');
    await see(region(page, 'Recommended for you').getByText('Next in Digital Electronics'));
    await see(region(page, 'Quizzes & Notes').getByText('Quiz', { exact: true }));
    await see(link(region(page, 'Faculties'), 'Meera Iyer'));
    expect(await page.getByRole('complementary', { name: 'Fuel' }).count()).toBe(0);
    await checkScreen(page, 'home-subscriber');

    await link(region(page, 'Faculties'), 'Meera Iyer').click();
    const videos = region(page, 'Recent videos').getByRole('link');
    await expect.poll(() => videos.count()).toBe(width === PHONE ? 6 : 4);
    await checkScreen(page, 'teacher');
    await button(page, 'SHOW MORE').click();
    await see(button(page, 'SHOW LESS'));
    expect([await videos.count(), await page.title()]).toEqual([
      7,
      'Meera Iyer (fictional) | Isotope Academy',
    ]);

    await page.goto('/recommended-books');
    await see(heading(region(page, 'Digital Electronics'), 'Digital Design'));
    await checkScreen(page, 'books');

    await page.goto('/bookmarks');
    const group = region(page, 'Digital Electronics');
    await expect.poll(() => group.getByRole('link').count()).toBe(4);
    await checkScreen(page, 'bookmarks');
    await button(group, 'Expand').click();
    await see(link(group, 'Binary Numbers'));
    await page.getByRole('tab', { name: 'Others (1)' }).click();
    await button(page, 'Bookmark Number Systems').click();
    await see(heading(page, 'Your bookmarks will appear here'));

    await page.goto('/history');
    await see(link(page, 'Stacks and Queues'));
    expect(await page.getByRole('main').getByRole('link').first().textContent()).toContain('Binary Numbers');
    await checkScreen(page, 'history');
  });
});

it('pages the faculty, marks the books in view, and sends an unknown teacher home', async () => {
  const teacher = (_, place) =>
    putFaculty({ id: `t${place}`, name: `Teacher ${place}`, streamId: 'cs', priority: 200 });
  await cloud.run(() => transact(Array.from({ length: 13 }, teacher)));
  const page = await openTab(cloud.url, { allow: /40[04]/ });
  await page.goto('/faculty');
  const cards = page.getByRole('main').getByRole('link');
  await expect.poll(() => cards.count()).toBe(11);
  await checkScreen(page, 'faculty');
  await button(page, 'Show more').click();
  await expect.poll(() => cards.count()).toBe(17);

  await page.setViewportSize({ width: DESKTOP, height: 400 });
  await page.goto('/recommended-books');
  const contents = page.getByRole('navigation', { name: 'Courses with books' });
  await link(contents, 'Operating Systems').click();
  await see(contents.locator('[aria-current=true]', { hasText: 'Operating Systems' }));

  for (const name of ['nobody', 'x'.repeat(201)]) {
    await page.goto(`/faculty/${name}`);
    await expect.poll(() => pathOf(page)).toBe('/');
  }

  await arriveAs(page, await cloud.newUser({ email: DEMO_SUBSCRIBER }), '/');
  await see(link(region(page, 'Computer Science'), 'Certificate acquired Data Structures'));
});

it('rings the bell for a new course without a reload, unless that is turned off', async () => {
  const page = await openTab(cloud.url);
  await page.clock.install();
  const student = await cloud.newUser({ name: '2nd Year' });
  const receipt = { kind: 'receipt', title: 'A receipt', body: 'Thank you', path: '/purchases' };
  await cloud.run(() => transact(notify(student.id, receipt)));
  await arriveAs(page, student, '/settings');
  await see(button(page, 'Notifications, 1 unread'));
  const course = await publishSample(cloud);
  await cloud.functions.idle();
  await page.clock.fastForward('10:01');
  await button(page, 'Notifications, 2 unread').click();
  const news = link(page, `New course ${course.name}`);
  await see(news);
  await checkScreen(page, 'news');
  await page.keyboard.press('Escape');

  await page.getByRole('switch', { name: 'Notifications' }).click();
  await button(page, 'Notifications').click();
  await see(link(page, 'A receipt'));
  await news.waitFor({ state: 'detached' });
  expect((await student.get('/api/notifications')).body.muted).toBe(true);

  // What was read stays read.
  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'Notifications' }).click();
  await page.getByRole('button', { name: /^Notifications/ }).click();
  await see(news);
  expect(await news.getByText('New', { exact: true }).count()).toBe(0);
});

it('rings the bell for an alert to staff, even with notifications turned off', async () => {
  const [page, admin] = [await openTab(cloud.url), await cloud.newUser()];
  await admin.put('/api/notifications/muted', { muted: true });
  for (const kind of ['receipt', 'alert'])
    await cloud.run(() => transact(notify(admin.id, { kind, title: kind, body: 'Look', path: '/' })));
  await arriveAs(page, admin, '/settings');
  await expect.poll(() => button(page, 'Notifications, 1 unread').count()).toBe(1);
});

it('describes a course to search engines, and keeps markup in its names as text', async () => {
  const markup = '</script><img src=x onerror=alert(1)>';
  const course = await publishSample(cloud, (sample) => ({
    ...sample,
    name: `Zymurgy ${markup}`,
    description: markup,
  }));
  await cloud.functions.idle();
  const page = await openTab(cloud.url);
  await page.goto(`/search?${new URLSearchParams({ q: `zymurgy ${markup}`, kind: 'course' }).toString()}`);
  await link(page, course.name).click();
  await see(heading(page, course.name));

  const data = await page.locator('script[type="application/ld+json"]').textContent();
  expect(data).not.toContain('<');
  expect(JSON.parse(data)).toMatchObject({ '@type': 'Course', name: course.name, url: page.url() });
  expect(await page.locator('meta[name=description]').getAttribute('content')).toBe(markup);
  expect(await page.locator('img[src=x]').count()).toBe(0);

  await page.goto(`${COURSE}?from=elsewhere`);
  await see(link(page, 'Meera Iyer'));
  expect(await page.locator('link[rel=canonical]').getAttribute('href')).toBe(cloud.url + COURSE);
});

it('shows each list loading, failed and empty', async ({ onTestFinished }) => {
  const empty = await newCloud();
  onTestFinished(() => empty.stop());
  const page = await openTab(empty.url, { plainShell: true, width: PHONE, allow: /409/ });
  await arriveAs(page, await empty.newUser(), '/');
  for (const [path, call, what, emptiness] of [
    ['/', 'recommendations', 'your recommendations', 'No courses yet'],
    ['/search?q=gates', 'public/search?*', 'the results', 'Nothing found'],
    ['/faculty', 'public/faculty', 'the faculty', 'No teachers yet'],
    ['/bookmarks', 'learning/bookmarked', 'your bookmarks', 'Your bookmarks will appear here'],
    ['/history', 'learning/history', 'your history', 'Your history will appear here'],
    ['/notifications', 'notifications', 'your notifications', 'No Notifications!'],
  ]) {
    const waiting = page.getByRole('main').locator('.mantine-Skeleton-root, .mantine-Loader-root');
    await page.route(`**/api/${call}`, (route) =>
      see(waiting).then(() =>
        route.fulfill({ status: 409, json: { error: { code: 'conflict', message: 'Not now.' } } }),
      ),
    );
    await page.goto(path);
    await see(heading(page, `Could not load ${what}`));
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await button(page, 'Retry').click();
    await button(page, 'Retry').waitFor({ state: 'detached' });
    await see(heading(page, emptiness));
    expect(await page.title(), path).toContain('Isotope Academy');
  }
});
