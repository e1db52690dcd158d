import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { pluralize } from '#shared/pluralize';
import { MINUTE, SECOND } from '#shared/time';
import { goToQuestion } from '#test/attempt-steps';
import { giveCoins, importTestCourse } from '#test/attempts';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { outlineOf } from '#test/course-files';
import { COURSE, FIRST_LECTURE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs, registered, submitLogin } from '#test/steps';

const QUESTIONS = 5;
const SILENCE_LIMIT = 10 * SECOND;
const COLOURS = ['red', 'green', 'blue'];
const FAILURES = /ERR_|WebSocket|503|ytimg/;

/** What a link does with a call. */
const LINKS = {
  up: (route) => route.continue(),
  cut: (route) => route.abort(),
  hung: () => undefined,
  busy: (route) => route.fulfill({ status: 503, body: '' }),
  // The call arrives, and its reply does not.
  deaf: (route) =>
    route
      .fetch()
      .then(() => route.abort())
      .catch(() => undefined),
};

const cloud = withDemoCloud();
const openTab = withBrowser();

let quiz;
beforeAll(async () => {
  const rows = Array.from({ length: QUESTIONS }, (_, n) => `Q${n},${COLOURS.join()},A`);
  const { id } = await importTestCourse(cloud, { 'quiz.csv': ['question,a,b,c,answer', ...rows].join('\n') });
  quiz = (await outlineOf(cloud, id)).chapters[0].items[1];
});

const barOf = (page) => page.getByRole('region', { name: 'Your test' });

/** The queries whose replies the device holds. Opening the database before the app does would spoil it. */
const keptKeys = (page) =>
  page.evaluate(async () => {
    if (!(await indexedDB.databases()).some(({ name }) => name === 'replies')) return '';
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const kept = await resultOf(indexedDB.open('replies'));
    return (await resultOf(kept.transaction('replies').objectStore('replies').getAllKeys())).join();
  });

async function onWeakLink(path, options = {}) {
  const page = await openTab(cloud.url, { width: PHONE, allow: FAILURES, ...options });
  const student = await cloud.newUser();
  const network = { link: 'up' };
  // A faked clock hides from the page the files that it has loaded, which the service worker is to keep.
  if (!options.serviceWorkers) await page.clock.install({ time: cloud.clock.now() });
  await page.route('**/api/**', (route) => LINKS[network.link](route));
  await arriveAs(page, student, path);
  async function pass(time) {
    cloud.clock.advance(time);
    await page.clock.fastForward(time);
  }
  /** Lets time pass until something is on screen, since what hangs is given up only after a while. */
  const passUntil = (locator) =>
    expect
      .poll(async () => (await locator.first().isVisible()) || pass(2 * SECOND), {
        interval: 150,
        timeout: 20_000,
      })
      .toBe(true);
  return { page, student, network, pass, passUntil };
}

/** The quiz is opened from the home page, so that Back leads there. */
async function startQuiz(options) {
  const tab = await onWeakLink('/', options);
  const { page, student } = tab;
  await expect.poll(() => page.evaluate(() => localStorage.getItem('asked-for-tests'))).not.toBeNull();
  const { attemptId, deadline } = (await student.post('/api/attempts', { quizId: quiz.id })).body;
  await page.evaluate(() => localStorage.removeItem('asked-for-tests'));
  await page.reload();
  await link(barOf(page), 'Return').click();
  await see(heading(page, 'Question 1 of'));
  const chosen = [];
  return {
    ...tab,
    chosen,
    saved: async () => Object.keys((await student.get(`/api/attempts/${attemptId}`)).body.responses).length,
    result: async () => (await student.get(`/api/attempts/${attemptId}/result`)).body,
    runOut: () => tab.pass(deadline + DEADLINE_GRACE + 10 * SECOND - cloud.clock.now()),
    answer: async (place, colour) => {
      await goToQuestion(page, place + 1);
      await page.getByRole('radio', { name: colour }).check();
      chosen[place] = colour;
    },
  };
}

it('sends answers from any page, shows the running test there, and opens it again while offline', async () => {
  const { page, answer, saved, result } = await startQuiz({ serviceWorkers: 'allow' });
  await expect
    .poll(
      () =>
        page.evaluate(() =>
          caches
            .open('files')
            .then((cache) => cache.keys())
            .then((keys) => keys.some(({ url }) => url.includes('attempt-page'))),
        ),
      // The worker first installs the whole app.
      { timeout: 60_000 },
    )
    .toBe(true);
  await page.unroute('**/api/**');
  await page.context().setOffline(true);
  await answer(0, 'red');
  await page.reload();
  await see(button(page, '1, answered'));
  for (let place = 1; place < QUESTIONS; place++) await answer(place, 'red');
  await page.goBack();
  await see(barOf(page).getByText('5 answers are only on this device'));
  await see(barOf(page).getByRole('timer'));
  await checkScreen(page, 'running-test');
  await button(page, 'Profile').click();
  await button(page, 'Logout').click();
  await see(page.getByText('Your test goes on running'));
  await button(page.getByRole('dialog'), 'No').click();

  await page.context().setOffline(false);
  await expect.poll(saved).toBe(QUESTIONS);
  cloud.clock.advance(11 * MINUTE);
  await link(barOf(page), 'Return').click();
  await see(page.getByText('5 of 5 marks'));
  expect(await result()).toMatchObject({ marks: 5, ranked: true });

  await link(page, 'Take level 2').click();
  await see(page.getByText('this attempt is for practice and is not ranked'));
  expect(await barOf(page).count()).toBe(0);
});

it('sends the answers that the last release left on the device', async () => {
  const { page, student, saved } = await startQuiz();
  const { attemptId, questions } = (await student.post('/api/attempts', { quizId: quiz.id })).body;
  const [{ id, options }] = questions;
  const responses = { [id]: { answer: [options[0].id], review: false, at: cloud.clock.now() } };
  const kept = [`attempt-${attemptId}`, JSON.stringify({ responses, interruptionIds: [] })];
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), kept);
  await page.reload();
  await expect.poll(saved).toBe(1);
});

const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ place: fc.nat(QUESTIONS - 1), colour: fc.constantFrom(...COLOURS) }) },
  { weight: 3, arbitrary: fc.record({ link: fc.constantFrom(...Object.keys(LINKS)) }) },
  { weight: 2, arbitrary: fc.record({ move: fc.constantFrom('reload', 'away') }) },
  { weight: 1, arbitrary: fc.record({ seconds: fc.integer({ min: 1, max: 12 }) }) },
);

const STORIES = fc.sample(fc.array(step, { minLength: 12, maxLength: 12 }), {
  seed: 17,
  numRuns: 4,
});

it.each(STORIES.map((steps, at) => ({ at, steps, isInTime: at % 2 === 0 })))(
  'counts every answer or says that it came late, through cuts, hangs, reloads and navigation ($at)',
  async ({ steps, isInTime }) => {
    const { page, network, chosen, answer, pass, passUntil, result, runOut } = await startQuiz();
    for (const { place, colour, link: state, move, seconds } of steps) {
      if (colour) await answer(place, colour);
      if (state) network.link = state;
      if (seconds) await pass(seconds * SECOND);
      if (move === 'reload') await page.reload();
      if (move === 'away') await page.goBack().then(() => link(barOf(page), 'Return').click());
      await passUntil(page.getByRole('navigation', { name: 'Questions' }));
    }
    await answer(
      0,
      COLOURS.find((colour) => colour !== chosen[0]),
    );
    if (!isInTime && network.link === 'up') network.link = 'cut';
    await page.goBack();
    await see(barOf(page));

    if (!isInTime) await runOut();
    network.link = 'up';
    const isSent = () => page.evaluate(() => JSON.parse(localStorage.unsent).changes.length === 0);
    await expect
      .poll(async () => (await isSent()) || pass(2 * SECOND), { interval: 150, timeout: 20_000 })
      .toBe(true);
    if (isInTime) await runOut();

    const { review, lateAnswers = 0 } = await result();
    const counting = review.map(
      ({ options, answer: ids }) => options.find(({ id }) => ids?.includes(id))?.text,
    );
    const lost = counting.filter((colour, place) => colour !== chosen[place]).length;
    expect(lost).toBe(isInTime ? 0 : lateAnswers);
    if (lost === 0) return;
    const notice = page.getByText(`${pluralize(lost, 'answer')} reached us after the test had ended`);
    await see(notice);
    await link(barOf(page), 'See the result').click();
    await see(heading(page, 'Solutions'));
    await see(notice);
  },
);

it.each(['hung', 'busy'])(
  'shows what the device holds when the link is %s, and no balance that it does not know',
  async (state) => {
    const { page, student, network, pass, passUntil } = await onWeakLink('/bookmarks');
    await giveCoins(cloud, student.id, 1250);
    await student.send('PUT', `/api/learning/bookmarks/${quiz.id}`, {});
    await page.goto('/bookmarks?tab=others');
    await see(link(page, '1,250 coins'));
    await see(button(page, /^Bookmark /));
    await checkScreen(page, 'coins-on-a-phone');
    await pass(3 * SECOND);
    await expect.poll(() => keptKeys(page)).toContain('"items"');

    network.link = state;
    await page.reload();
    await see(link(page, /^(Coins|1,250 coins)$/));
    await passUntil(button(page, /^Bookmark /));
    await passUntil(page.getByText(state === 'hung' ? 'You are offline.' : 'The academy is not answering.'));
    await passUntil(link(page, '1,250 coins'));
    if (state === 'busy') return;

    await page.setViewportSize({ width: 320, height: 740 });
    await page.goto('/my-courses');
    const failure = page.getByText('Could not load');
    await passUntil(failure);
    await checkScreen(page, 'hung-on-a-narrow-phone');
    for (let tries = 0; tries < 4; tries++) {
      await pass(5 * SECOND);
      expect(await failure.count()).toBe(1);
    }
  },
);

it.each(['hung', 'busy'])(
  "opens saved notes and a lecture's own notes when the link is %s",
  async (state) => {
    const { page, student, network, pass, passUntil } = await onWeakLink(`${COURSE}/notes/01-number-systems`);
    await student.put(`/api/notebook/lectures/ec01_1_1/${crypto.randomUUID()}`, { seconds: 3, text: 'Kept' });
    await button(page, 'Save for offline').click();
    await see(page.getByText('is saved for offline reading'));
    await link(page, 'Watch the lectures here').click();
    await see(button(page, 'My notes (1)'));
    await pass(3 * SECOND);
    await expect.poll(() => keptKeys(page)).toContain('"notebook"');

    network.link = state;
    await page.route('**/media/**', (route) => LINKS[state](route));
    await page.goto(`${COURSE}/notes/01-number-systems`);
    await passUntil(page.getByRole('region', { name: 'Pages' }).locator('canvas'));
    await page.goto(`${FIRST_LECTURE}#t=9`);
    await passUntil(button(page, 'My notes (1)'));
    await button(page, 'My notes (1)').click();
    await page.getByLabel('Add a note').fill('Unsent');
    await passUntil(button(page, 'Save at 0:09'));
    await button(page, 'Save at 0:09').click();
    await page.reload();
    await passUntil(button(page, 'My notes (2)'));
  },
);

it('waits only once for a lecture whose course the device holds', async () => {
  const { page, network, pass } = await onWeakLink(COURSE);
  await see(link(page, 'Binary Numbers'));
  await pass(3 * SECOND);
  await expect.poll(() => keptKeys(page)).toContain('"course"');

  network.link = 'hung';
  const opening = page.waitForRequest('**/open');
  await page.goto(FIRST_LECTURE);
  await opening;
  await pass(SILENCE_LIMIT);
  await see(heading(page, 'Binary Numbers'));
  const failure = page.getByText('Could not load Binary Numbers');
  await failure.waitFor({ timeout: SILENCE_LIMIT / 2 });
  expect(await failure.count()).toBe(1);
});

it('does not wait out the silence again once the link is known to hang', async () => {
  const { page, network, pass } = await onWeakLink(COURSE);
  await see(link(page, 'Binary Numbers'));
  await pass(3 * SECOND);
  await expect.poll(() => keptKeys(page)).toContain('"course"');

  network.link = 'hung';
  await page.goto('/downloads');
  await expect
    .poll(() => pass(SILENCE_LIMIT).then(() => page.getByText('Your work is sent').count()))
    .toBe(1);
  const reading = page.waitForRequest(/\/api\/.*\/ec01$/);
  await page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, COURSE);
  await reading;
  await pass(2 * SECOND);
  await link(page, 'Binary Numbers').waitFor({ timeout: SILENCE_LIMIT / 2 });
  expect(await link(page, 'Binary Numbers').count()).toBe(1);
});

it('ends a login that hangs with a message', async () => {
  const page = await openTab(cloud.url, { allow: FAILURES });
  await page.clock.install({ time: cloud.clock.now() });
  await page.goto('/login');
  const { endpoint } = (await (await fetch(`${cloud.url}/config.json`)).json()).auth;
  let isAsked = false;
  await page.route(`${endpoint}**`, () => void (isAsked = true));
  await submitLogin(page, (await registered(cloud)).email);
  await expect.poll(() => isAsked).toBe(true);
  await page.clock.fastForward(MINUTE);
  await see(page.getByText('We could not reach the academy.'));
});
