import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, it, onTestFinished } from 'vitest';
import { inPackage } from '#infra/package-root';
import { DAY } from '#shared/time';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { COURSE, FIRST_LECTURE, withDemoCloud } from '#test/demo';
import { newBuyer } from '#test/payments';
import { deploy, openListening, takeRelease } from '#test/release-steps';
import { copyOfFolder } from '#test/scratch';
import { checkScreen } from '#test/screens';
import { arriveAs, watch } from '#test/steps';
import { answerCard, dueCards, studentWithCards, writeNote } from '#test/study-steps';

const FREE_NOTES = `${COURSE}/notes/01-number-systems`;
const PAID_NOTES = `${COURSE}/notes/03-karnaugh-maps`;
const OFFLINE = /ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket|no-response|fetching the script/;

const folder = copyOfFolder(inPackage('dist/web'));
const cloud = withDemoCloud({ web: { folder } });
const openTab = withBrowser();

/** A phone that is logged in, on which the service worker has taken over. */
async function openPhone({ id, token }, path) {
  const login = JSON.stringify({ userId: id, accessToken: token });
  const storageState = {
    cookies: [],
    origins: [{ origin: cloud.url, localStorage: [{ name: 'login', value: login }] }],
  };
  const page = await openTab(cloud.url, {
    width: PHONE,
    serviceWorkers: 'allow',
    storageState,
    allow: OFFLINE,
  });
  await page.goto(path);
  await expect.poll(() => page.evaluate(async () => !!(await caches.match('/config.json')))).toBe(true);
  return page;
}

/** Everything in the site's IndexedDB and web storage, as text. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const values = [Object.entries(localStorage), Object.entries(sessionStorage)];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        values.push(await done(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(values, (_, value) => (value instanceof Blob ? 'a saved file' : value));
  });

/** Also waits for the account, which every page needs offline and whose reply may come last. */
async function untilKept(page, ...texts) {
  for (const text of ['"me"]', ...texts]) await expect.poll(() => stored(page)).toContain(text);
}

/** Also empties the browser's own cache, which would hide a file that the worker has not kept. */
async function goOffline(page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().setOffline(true);
}

const seePages = (page) => see(page.getByRole('region', { name: 'Pages' }).locator('canvas'));

async function saveNotes(page, path) {
  await page.goto(path);
  await seePages(page);
  await button(page, 'Save for offline').click();
  await see(page.getByText('is saved for offline reading'));
}

/** The paths that reach the site from now on. A page is not told of all that its worker asks for. */
function watchRequests() {
  const paths = [];
  const note = ({ request }) => paths.push(request.url);
  subscribe('http.server.request.start', note);
  onTestFinished(() => unsubscribe('http.server.request.start', note));
  return paths;
}

it('studies offline, and sends it all once when the connection is back', async () => {
  const student = await studentWithCards(cloud, 2);
  const [first, second] = await dueCards(student);
  const page = await openPhone(student, '/revise');
  await untilKept(page, first.id);
  await saveNotes(page, FREE_NOTES);
  await page.goto(FIRST_LECTURE);
  await untilKept(page, '"notebook"');

  await goOffline(page);
  await page.reload();
  await see(page.getByText('You are offline.'));
  await button(page, 'Mark as complete').click();
  await button(page, 'My notes').click();
  await writeNote(page, 'Written on a train');
  await checkScreen(page, 'lecture-offline');
  await page.goto('/revise');
  await answerCard(page, first);
  await see(heading(page, 'Right'));
  await untilKept(page, '"due":1');
  await page.reload();
  await see(page.getByText('1 left'));

  await page.goto('/downloads');
  await see(page.getByText('3 changes will be sent'));
  await checkScreen(page, 'downloads');
  await link(page.getByRole('main'), 'Number Systems').click();
  await seePages(page);
  await page.goto(FIRST_LECTURE);
  await see(button(page, 'Completed'));
  await see(button(page, 'My notes (1)'));
  expect(await dueCards(student)).toHaveLength(2);

  const sent = [];
  // Those that got through: a try that fails for want of a connection has no response.
  page
    .context()
    .on(
      'response',
      (reply) => reply.request().method() === 'PUT' && sent.push(reply.url().split('/').at(-1)),
    );
  const otherTab = await page.context().newPage();
  await otherTab.goto('/downloads');
  await see(otherTab.getByText('You are offline.'));
  await page.context().setOffline(false);
  await otherTab.getByText('will be sent').waitFor({ state: 'detached' });

  const { notes } = (await student.get('/api/notebook/lectures/ec01_1_1')).body;
  expect(notes).toMatchObject([{ text: 'Written on a train' }]);
  expect(sent).toEqual(['completion', notes[0].id, 'reviews']);
  expect((await student.get('/api/learning/progress')).body.courses[0].completed).toContain('ec01_1_1');
  expect(await dueCards(student)).toMatchObject([{ id: second.id }]);
});

it('lets paid material lapse with Fuel, and forgets everything at logout, all without a connection', async () => {
  const student = await studentWithCards(cloud, 1, {
    quizId: 'ec01_3_q',
    fuelDays: 3,
    name: 'Zoravar Quill',
  });
  const [card] = await dueCards(student);
  const page = await openPhone(student, '/revise');
  await untilKept(page, card.id);
  await saveNotes(page, FREE_NOTES);
  await saveNotes(page, PAID_NOTES);
  await goOffline(page);
  await page.reload();
  await seePages(page);

  await page.clock.setSystemTime(Date.now() - DAY);
  await page.reload();
  await see(button(page, 'Retry'));

  const { fuel } = (await student.get('/api/me')).body;
  await page.clock.setSystemTime(fuel.expiresAt + DAY);
  await page.reload();
  await see(heading(page, 'Get Fuel to access these notes'));
  await expect.poll(() => stored(page)).not.toContain(card.id);
  expect((await stored(page)).match(/a saved file/g)).toHaveLength(1);
  await page.goto('/revise');
  await see(page.getByText('1 question that needs Fuel is due too.'));

  // A saved file outlasts the month for which a visited page is kept.
  await page.clock.setSystemTime(fuel.expiresAt + 40 * DAY);
  await page.goto('/downloads');
  await expect.poll(() => stored(page)).not.toContain('"progress"');
  await page.goto(FREE_NOTES);
  await button(page, 'Mark as complete').click();
  await button(page, 'Profile').click();
  await button(page, 'Logout').click();
  await see(page.getByText('What you did offline has not been sent yet'));
  await button(page.getByRole('dialog'), 'Logout').click();
  await see(page.getByText('You are logged out on this device'));
  expect(await stored(page)).not.toMatch(new RegExp(`Zoravar|${student.id}|a saved file|completeItem`));
});

it('holds unsent work through a login elsewhere for the same student, and for nobody else', async () => {
  const [student, stranger] = [await cloud.newUser(), await cloud.newUser()];
  const page = await openTab(cloud.url, { allow: /ERR_FAILED|401|WebSocket/ });
  const completedBy = async (user) =>
    (await user.get('/api/learning/progress')).body.courses[0]?.completed ?? [];
  async function completeUnheard(user, path) {
    await page.route('**/completion', (route) => route.abort());
    await arriveAs(page, user, path);
    await button(page, 'Mark as complete').click();
    await untilKept(page, 'completeItem');
    await see(button(page, 'Completed'));
    const again = await cloud.newUser({ email: student.email });
    await page.unrouteAll();
    return again;
  }

  const back = await completeUnheard(student, FIRST_LECTURE);
  await page.reload();
  await see(page.getByRole('dialog'));
  await arriveAs(page, back, '/downloads');
  await expect.poll(() => completedBy(back)).toEqual(['ec01_1_1']);

  await completeUnheard(back, FREE_NOTES);
  await arriveAs(page, stranger, '/downloads');
  await expect.poll(() => stored(page)).not.toMatch(new RegExp(`${student.id}|completeItem`));
  expect(await completedBy(stranger)).toEqual([]);

  // A playing lecture is often the first to hear of the other login.
  const error = { code: 'session_ended', message: 'Ended.' };
  await page.route('**/position', (route) => route.fulfill({ status: 401, json: { error } }));
  await page.goto(FIRST_LECTURE);
  await watch(page);
  await page.locator('video').evaluate((video) => video.pause());
  await see(page.getByRole('dialog'));
  expect(await stored(page)).not.toContain('savePosition');
});

it('opens on a full device, and shows what it cannot send yet on top of what it reads', async () => {
  const student = await studentWithCards(cloud, 1);
  const [card] = await dueCards(student);
  const page = await openTab(cloud.url, { allow: /429|WebSocket/ });
  await arriveAs(page, student, '/local/inbox.json');
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const error = { code: 'too_many_requests', message: 'Wait.' };
  await page.route('**/reviews', (route) => route.fulfill({ status: 429, json: { error } }));
  await page.goto('/revise');
  await see(button(page, 'Check'));
  const readAgain = page.waitForEvent('requestfinished', (request) => request.url().endsWith('/cards'));
  await answerCard(page, card);
  await see(page.getByText('This device is full.'));
  await readAgain;
  await button(page, 'Next').click();
  await see(heading(page, 'Nothing more is due today'));
  expect(await dueCards(student)).toHaveLength(1);

  await page.unrouteAll();
  await link(page, 'Find a course').click();
  await expect.poll(() => dueCards(student)).toEqual([]);
});

it('replaces what it had kept as soon as any call gets through', async () => {
  const student = await cloud.newUser();
  const page = await openTab(cloud.url, { allow: /ERR_FAILED|WebSocket/ });
  const write = (text) =>
    student.put(`/api/notebook/lectures/ec01_1_1/${crypto.randomUUID()}`, { seconds: 1, text });
  await write('From this phone');
  await arriveAs(page, student, FIRST_LECTURE);
  await untilKept(page, 'From this phone', '["course"');
  await write('From a laptop');
  await page.addInitScript(() => {
    // Without the timed retry, which would mend it too.
    window.setInterval = () => 0;
    Object.defineProperty(navigator, 'onLine', { get: () => false });
  });
  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await button(page, 'My notes (1)').click();
  await see(page.getByText('You are offline.'));
  const notes = page.getByRole('region', { name: 'My notes' });
  await see(notes.getByText('From this phone'));
  await page.unrouteAll();
  await button(page, 'Mark as complete').click();
  await expect.poll(() => notes.innerText()).toContain('From a laptop');
});

it('takes paid cards off a page that stays open offline while Fuel runs out', async () => {
  const student = await studentWithCards(cloud, 1, { quizId: 'ec01_3_q', fuelDays: 3 });
  const [card] = await dueCards(student);
  const { fuel } = (await student.get('/api/me')).body;
  const page = await openTab(cloud.url, { allow: OFFLINE });
  await page.clock.install();
  await arriveAs(page, student, '/revise');
  await see(button(page, 'Check'));
  await page.clock.fastForward('02');
  await untilKept(page, card.id);
  await page.context().setOffline(true);
  await see(page.getByText('You are offline.'));
  await page.clock.setSystemTime(fuel.expiresAt + DAY);
  await page.clock.fastForward('15');
  await see(page.getByText('1 question that needs Fuel is due too.'));
  expect(await button(page, 'Check').count()).toBe(0);
});

it('asks once for a page that is not the app', async () => {
  const page = await openPhone(await cloud.newUser(), '/downloads');
  const requests = watchRequests();
  await page.goto('/local/inbox.json');
  await page.goto('/downloads');
  expect(requests.filter((path) => path === '/local/inbox.json')).toHaveLength(1);
});

it('can be installed, offers an update only outside a test or a payment, and still works offline after it', async () => {
  const student = await newBuyer(cloud);
  const page = await openPhone(student, '/');
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([[], { name: 'Isotope Academy', display: 'standalone' }]);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(cloud.url + src)).headers.get('content-type')).toBe('image/png');

  await saveNotes(page, FREE_NOTES);
  await openListening(page, `${COURSE}/quiz/01-number-systems`);
  await button(page, 'START').click();
  await see(page.getByRole('timer'));
  await untilKept(page, '"quiz"');
  await page.evaluate(() => (window.isSamePage = true));
  deploy(folder);
  await takeRelease(page);
  await button(page, 'Submit').click();
  expect(await page.getByText('A new version').count()).toBe(0);
  await button(page.getByRole('dialog'), 'Submit').click();
  await see(page.getByText('A new version is ready.'));
  await checkScreen(page, 'update');
  await page.evaluate(() => {
    history.pushState(null, '', '/payment?plan=thorium');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await page.getByText('A new version').waitFor({ state: 'detached' });
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  await goOffline(page);
  await page.goto(FREE_NOTES);
  await seePages(page);
  expect(await page.locator('script[type=module]').getAttribute('src')).toMatch(/-0[\w-]{6}0\.js$/);
});
