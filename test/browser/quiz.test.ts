import { expect, it, onTestFinished } from 'vitest';
import { HOUR, MINUTE } from '#shared/time';
import { give, goToQuestion, secondsLeft, shownAnswer, submit } from '#test/attempt-steps';
import { answerKey, importTestCourse, sit } from '#test/attempts';
import { button, heading, link, pathOf, PHONE, see, withBrowser } from '#test/browser';
import { logInBuyer } from '#test/checkout-steps';
import { newCloud } from '#test/cloud';
import { outlineOf } from '#test/course-files';
import { COURSE, FIRST_LECTURE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs, registered, submitLogin } from '#test/steps';
import { newAuthor, succeeded } from '#test/studio';

const QUIZ = `${COURSE}/quiz/01-number-systems`;
const OFFLINE = /ERR_INTERNET_DISCONNECTED|WebSocket/;

const cloud = withDemoCloud();
const openTab = withBrowser();

async function start(page, student) {
  await button(page, 'START').click();
  await see(page.getByRole('timer'));
  return answerKey(cloud, student.id);
}

const savedOf = async (student, page) =>
  (await student.get(`/api/attempts/${new URL(page.url()).searchParams.get('attempt')}`)).body.responses;

it('takes a quiz on a phone, through a reload and a spell offline', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: OFFLINE });
  const student = await logInBuyer(cloud, page);
  await page.goto(COURSE);
  await link(page.getByRole('main'), /^Quiz/).click();
  await see(page.getByText('There is no negative marking.'));
  expect(pathOf(page)).toBe('/quiz/number-systems');
  await checkScreen(page, 'quiz-start');
  await page.getByRole('tab', { name: 'Leaderboard' }).click();
  await see(page.getByText('Ananya (fictional)'));
  await checkScreen(page, 'quiz-leaderboard');
  await page.getByRole('tab', { name: 'Overview' }).click();
  const key = await start(page, student);

  await give(page, key[0].right);
  await button(page, 'Mark for review').click();
  await checkScreen(page, 'question');
  await expect.poll(async () => (await savedOf(student, page))[key[0].id]).toMatchObject({ review: true });
  const before = await secondsLeft(page);
  await page.reload();
  await see(heading(page, 'Question 2 of'));
  expect(await secondsLeft(page)).toBeLessThanOrEqual(before);
  await see(button(page, '1, answered, marked for review'));

  await page.context().setOffline(true);
  await give(page, key[1].right);
  await button(page, 'Next').click();
  await give(page, key[2].wrong);
  await see(page.getByText('You are offline.'));
  await checkScreen(page, 'question-offline');
  expect(Object.keys(await savedOf(student, page))).toEqual([key[0].id]);
  await page.context().setOffline(false);
  await see(page.getByText('All answers saved'));
  expect(Object.keys(await savedOf(student, page))).toHaveLength(3);

  await submit(page, 'You still have unanswered questions.');
  await see(page.getByText(`2 of ${key.length} marks`));
  await see(page.getByText('Your first attempt'));
  await see(page.getByRole('row', { name: /Test Student You/ }));
  expect(await page.getByRole('article').count()).toBe(key.length);
  await checkScreen(page, 'quiz-result');

  await page.goto(QUIZ);
  await expect.poll(() => pathOf(page)).toBe('/result/number-systems');
  await link(page.getByRole('navigation', { name: 'Breadcrumbs' }), 'Digital Electronics').click();
  await see(page.getByText('Quizzes 5.9%'));
});

it('takes level 2 on a desktop, with the keyboard and the calculator, from a device whose clock is wrong', async () => {
  const page = await openTab(cloud.url);
  const student = await logInBuyer(cloud, page);
  await page.clock.install({ time: Date.now() + 5 * HOUR });
  await page.goto(QUIZ);
  const dialog = page.getByRole('dialog', { name: 'Number Systems' });
  await dialog.locator('label', { hasText: 'Level 2' }).click();
  await see(dialog.getByText('0.33 marks are deducted for each wrong answer.'));
  await see(dialog.getByText('Ananya (fictional)'));
  await checkScreen(page, 'quiz-start');
  const key = await start(page, student);
  expect(await secondsLeft(page)).toBeGreaterThan(60);

  const place = key.findIndex(({ kind }) => kind === 'single');
  await goToQuestion(page, place + 1);
  await page.keyboard.press('abcdefghij'[key[place].right.places[0]]);
  expect(await shownAnswer(page)).toEqual(key[place].right.answer);
  await page.keyboard.press('x');
  expect(await shownAnswer(page)).toEqual([]);

  await button(page, 'Calculator').click();
  const calculator = page.getByRole('region', { name: 'Calculator' });
  for (const name of ['2', '^', '8', '+', 'sin', '3', '0', '=']) await button(calculator, name).click();
  expect(await page.getByLabel('Calculation').inputValue()).toBe('256.5');
  for (const name of ['AC', '1', '−', '5', '=', '^', '2', '=']) await button(calculator, name).click();
  expect(await page.getByLabel('Calculation').inputValue()).toBe('16');

  for (const [index, question] of key.entries()) {
    await goToQuestion(page, index + 1);
    await give(page, index === 0 ? question.wrong : question.right);
    await checkScreen(page, `question-${question.kind}`);
  }
  await submit(page, 'Your responses will be submitted.');
  await see(page.getByText(`${2 * key.length - 3}.67 of ${2 * key.length} marks`));
  await checkScreen(page, 'quiz-result');
  await link(page, 'Take it again').click();
  await see(button(page, 'START'));
});

it('sends answers that were cut off by a reload, and holds a submission until the link returns', async () => {
  const page = await openTab(cloud.url, {
    width: PHONE,
    allow: /ERR_FAILED|ERR_INTERNET_DISCONNECTED|WebSocket/,
  });
  const student = await logInBuyer(cloud, page);
  await page.goto(QUIZ);
  const key = await start(page, student);
  await page.route('**/answers', (route) => route.abort());
  await give(page, key[0].right);
  const calculatorLoaded = page.waitForEvent('requestfinished', (request) =>
    /calculator-.*js$/.test(request.url()),
  );
  await page.reload();
  await see(button(page, '1, answered'));
  await calculatorLoaded;
  await page.route('**/assets/calculator-*', (route) => route.abort());
  await button(page, 'Calculator').click();
  await see(page.getByLabel('Calculation'));
  await checkScreen(page, 'calculator');

  // The phone counts as online throughout, so no event tells of the link's return.
  await page.route('**/submit', (route) => route.abort());
  await submit(page, 'You still have unanswered questions.');
  await see(heading(page, 'We could not confirm your submission'));
  await checkScreen(page, 'submit-failed');
  await page.unrouteAll();
  await expect
    .poll(() => page.getByRole('region', { name: 'Analysis' }).textContent())
    .toContain(`1 of ${key.length} marks`);
});

it('submits by itself when the time is up', async () => {
  const page = await openTab(cloud.url);
  const student = await logInBuyer(cloud, page);
  await page.clock.install();
  await page.goto(QUIZ);
  const key = await start(page, student);
  await give(page, key[0].right);
  await see(page.getByText('All answers saved'));
  await page.clock.fastForward(30 * MINUTE);
  await expect
    .poll(() => page.getByRole('region', { name: 'Analysis' }).textContent())
    .toContain(`1 of ${key.length} marks`);
});

it('asks a visitor to log in, and a student without Fuel to get some', async () => {
  const page = await openTab(cloud.url);
  await page.goto(`${COURSE}/quiz/03-karnaugh-maps`);
  await see(heading(page, 'Login to access quizzes.'));
  await button(page.getByRole('dialog'), 'Login').click();
  await submitLogin(page, (await registered(cloud)).email);
  await see(heading(page, 'Get Fuel to access this quiz'));
  await checkScreen(page, 'quiz-locked');
  await link(page, 'GET FUEL').click();
  expect(pathOf(page)).toBe('/fuel');
});

it('finds a result by each of its addresses', async () => {
  const page = await openTab(cloud.url);
  const student = await logInBuyer(cloud, page);
  const { attemptId } = await sit(cloud, student, { quizId: 'ec01_1_q', level: 1 }, 1);
  for (const path of [
    `/result?attempt=${attemptId}`,
    `/questions?attempt=${attemptId}`,
    `${COURSE}/result/1`,
    `${COURSE}/quiz`,
  ]) {
    await page.goto(path);
    await see(heading(page, 'Solutions'));
    expect(page.url(), path).toContain(`attempt=${attemptId}`);
  }
});

it('bookmarks a lecture, for a student only, and offline too', async () => {
  const page = await openTab(cloud.url, { allow: OFFLINE });
  async function choose(name) {
    await button(page, 'More').click();
    await page.getByRole('menuitem', { name, exact: true }).click();
  }
  await page.goto(FIRST_LECTURE);
  await choose('Bookmark');
  await see(page.getByText('Login to access bookmarks.'));

  const student = await logInBuyer(cloud, page);
  await page.goto(FIRST_LECTURE);
  await choose('Bookmark');
  await see(page.getByText('Binary Numbers has been added to bookmarks'));
  expect((await student.get('/api/learning/bookmarks')).body.ids).toEqual(['ec01_1_1']);

  await page.context().setOffline(true);
  await choose('Remove bookmark');
  await see(page.getByText('Binary Numbers has been removed from bookmarks'));
  await page.context().setOffline(false);
  await expect.poll(async () => (await student.get('/api/learning/bookmarks')).body.ids).toEqual([]);
});

it('draws a question as it was written, with what is too wide in a box of its own', async () => {
  // Its course would otherwise show on the other tests' home page.
  const own = await newCloud();
  onTestFinished(() => own.stop());
  const cells = 'abcdefghijklmnop'.split('');
  const text = [
    'Is 2*3*4 in __init__?\n    Indented',
    `$${cells.join('\\quad ')}$ and $x$`,
    `${cells.join('|')}\n${cells.map(() => '--').join('|')}`,
    `$${'{'.repeat(2500)}x${'}'.repeat(2500)}$`,
  ].join('\n\n');
  const { id } = await importTestCourse(own, {
    'quiz.csv': `question,a,b,c,answer\n"${text}",#,- 5,1.,A OR B`,
  });
  const page = await openTab(own.url, { width: PHONE, allow: /404/ });
  await arriveAs(page, await own.newUser(), (await outlineOf(own, id)).chapters[0].items[1].path);
  await button(page, 'START').click();
  const question = page.getByRole('region', { name: 'Question', exact: true });

  await expect.poll(() => question.locator('[data-wide][tabindex="0"]').count()).toBe(2);
  expect(await question.innerText()).toContain('Is 2*3*4 in __init__?\n    Indented');
  await checkScreen(page, 'question-wide');
  await question.getByLabel('- 5').check();
  await submit(page, 'Your responses will be submitted.');
  await see(page.getByText('Right answer: A or B.'));
  await see(page.getByText('1 of 1 mark'));

  // The result outlives its quiz.
  const author = await newAuthor(own);
  succeeded(await author.act(id, 'unpublish'));
  await page.reload();
  await see(page.getByText('This quiz is no longer in the course.'));
  expect(await page.getByText(/Take it again|Could not load/).count()).toBe(0);
});
