import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { MINUTE, SECOND } from '#shared/time';
import { answerKey } from '#test/attempts';
import { button, DESKTOP, heading, link, PHONE, see, viewportOf, withBrowser } from '#test/browser';
import { newCloud } from '#test/cloud';
import { freshName, importInto, outlineOf, writeFiles } from '#test/course-files';
import { checkScreenAtBothWidths } from '#test/screens';
import { arriveAs } from '#test/steps';
import { advanceTo, newCandidate, paperTable } from '#test/tests';

const openTab = withBrowser();

let cloud;
beforeAll(async () => {
  cloud = await newCloud();
});
afterAll(() => cloud.stop());

/** Only the first question has a translation. */
function withHindi(table) {
  const [header, first, ...others] = table.split('\n');
  return [`${header},question_hi,b_hi`, `${first},पहला सवाल $x^2$,सही विकल्प`, ...others].join('\n');
}

/** A student on the page of a series of these tests. Each has two sections of a single, a multiple and a numeric question. */
async function openSeries(...tests) {
  const entries = tests.map((test, at) => ({ ...test, file: `${at}.csv` }));
  const { courseId } = await importInto(
    cloud,
    writeFiles({
      ...Object.fromEntries(
        entries.map(({ file }) => [file, withHindi(paperTable(6, undefined, `Paper ${file}`))]),
      ),
      'course.yaml': JSON.stringify({ name: freshName(), chapters: [{ name: 'Mocks', tests: entries }] }),
    }),
  );
  await cloud.functions.idle();
  const student = await cloud.newUser({ name: 'Meera Nair' });
  const page = await openTab(cloud.url, {
    width: PHONE,
    timezoneId: 'Asia/Kolkata',
    allow: /ERR_INTERNET_DISCONNECTED/,
  });
  await page.clock.install();
  await arriveAs(page, student, (await outlineOf(cloud, courseId)).path);
  return { page, student, testIds: tests.map((_, at) => `${courseId}_1_t${at + 1}`) };
}

/** Moves the academy's clock and the phone's together. */
async function passTo(page, time) {
  const span = Math.max(0, time - cloud.clock.now());
  await advanceTo(cloud, time);
  await page.clock.fastForward(span);
}

async function begin(page) {
  expect(await button(page, 'I am ready to begin').isDisabled()).toBe(true);
  await page.getByLabel('I have read the instructions').check();
  await button(page, 'I am ready to begin').click();
  await see(heading(page, 'Question 1 of 6'));
}

const option = (page, place) => page.getByRole('region', { name: 'Question' }).locator('input').nth(place);

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

const sheetOf = async (student, id) => (await student.get(`/api/attempts/${id}`)).body;

const attemptIdOf = (page) => new URL(page.url()).searchParams.get('attempt');

const scoreOf = async (page) =>
  (await page.getByRole('region', { name: 'Your score' }).innerText()).replace(/\s+/g, ' ');

it('runs a test with a window on a phone, from its countdown to its ranks', async () => {
  const opensAt = cloud.clock.now() + 35 * MINUTE;
  const closesAt = opensAt + 8 * MINUTE;
  const extendedTo = closesAt + 10 * MINUTE;
  const [opens, closes, results] = [opensAt, closesAt, extendedTo].map((time) =>
    new Date(time).toISOString(),
  );
  const { page, student, testIds } = await openSeries(
    { name: 'Mock 1', pattern: 'gate', minutes: 30, opens, closes, results },
    { name: 'Warm-up' },
  );
  const [testId, warmUpId] = testIds;
  const warmUp = (await student.post('/api/attempts', { testId: warmUpId })).body;
  await student.post(`/api/attempts/${warmUp.attemptId}/submit`, {});
  await page.reload();

  await see(heading(page, 'Test series'));
  await see(page.getByRole('timer', { name: 'Opens in' }));
  expect(await page.getByRole('main').innerText()).not.toMatch(/lecture|Start learning/i);
  await checkScreenAtBothWidths(page, 'mock-series');
  await link(page, 'See the test').click();
  await button(page, 'Remind me').click();
  await expect.poll(async () => (await student.get(`/api/tests/${testId}/entry`)).body.remind).toBe(true);
  const [event] = await Promise.all([page.waitForEvent('download'), press(page, 'Add to calendar')]);
  expect(readFileSync(await event.path(), 'utf8')).toContain(`DTSTART:${opens.replace(/[-:]|\.\d+/g, '')}`);
  await see(page.getByRole('cell', { name: /[ap]m IST/ }));
  await checkScreenAtBothWidths(page, 'mock-upcoming');

  await passTo(page, opensAt + SECOND);
  await see(page.getByText('The closing time leaves you 7 minutes, not the full 30.'));
  await link(page, 'Start').click();
  await see(page.getByText('One right option: +1 if right, −0.33 if wrong.'));
  await checkScreenAtBothWidths(page, 'mock-instructions');
  await begin(page);
  const id = attemptIdOf(page);
  const key = await answerKey(cloud, student.id, id);
  for (const rightCount of [6, 1]) await (await newCandidate(cloud, testId)).submit(rightCount);

  // The calculator opens in sight, though the palette beside the question has been scrolled.
  await page.setViewportSize({ width: DESKTOP, height: 380 });
  await button(page, '3, not visited').evaluate((last) => last.scrollIntoView({ block: 'end' }));
  await press(page, 'Calculator');
  const isInSight = await page.getByLabel('Calculation').evaluate((field) => {
    const { x, y } = field.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 5) === field;
  });
  expect(isInSight).toBe(true);
  await press(page, 'Calculator');
  await page.setViewportSize(viewportOf(PHONE));

  // A choice outlives a reload, and is saved only when the student says so.
  await option(page, key[0].right.places[0]).check();
  await page.reload();
  await see(page.getByText('Not saved yet'));

  // It outlives a change of language too, which needs no connection.
  await page.context().setOffline(true);
  await press(page, 'हिन्दी');
  await see(page.locator('[lang=hi]:visible').getByText('पहला सवाल'));
  expect(await page.getByRole('radio', { name: 'सही विकल्प' }).isChecked()).toBe(true);
  await page.context().setOffline(false);
  await checkScreenAtBothWidths(page, 'mock-question');
  await page.getByRole('button', { name: /^Chemistry/ }).click();
  await press(page, 'Save');
  await option(page, key[3].wrong.places[0]).check();
  expect(await button(page, 'हिन्दी').count()).toBe(0);
  await press(page, 'Mark for Review & Next', 'Previous', 'Previous');
  await press(
    page,
    '7',
    '6',
    '5',
    '4',
    'Decimal point',
    'Decimal point',
    '9',
    'Backspace',
    'Change the sign',
  );
  expect(await page.getByLabel('Your answer').inputValue()).toBe('-7654.');
  await press(page, 'Change the sign');
  await page.getByLabel('Your answer').press('End');
  await page.keyboard.type('x३');
  await checkScreenAtBothWidths(page, 'mock-keypad');
  await press(page, 'Save & Next', 'All questions');
  const states = await page
    .getByRole('navigation', { name: 'Questions' })
    .getByRole('button')
    .evaluateAll((keys) => keys.map(({ ariaLabel }) => ariaLabel));
  expect(states).toEqual(['4, answered and marked', '5, not answered', '6, not visited']);
  await checkScreenAtBothWidths(page, 'mock-palette');
  await press(page, '5, not answered');
  await option(page, 0).check();
  await press(page, 'Submit', 'Discard');
  await see(page.getByText('3 of 6 questions'));
  await checkScreenAtBothWidths(page, 'mock-summary');
  await press(page, 'Keep writing');

  // Another device answers this question. Leaving it here, later, must not undo that.
  const change = { questionId: key[4].id, answer: key[4].right.answer, review: false, at: cloud.clock.now() };
  await student.put(`/api/attempts/${id}/answers`, { changes: [change] });
  await press(page, 'Save & Next');
  const author = await cloud.newUser({ roles: ['author'] });
  await author.put(`/api/staff/tests/${testId}/notices/${crypto.randomUUID()}`, {
    text: 'In question 6, take g as 10.',
  });
  await passTo(page, cloud.clock.now() + MINUTE);
  await see(page.getByRole('alert').getByText('take g as 10'));
  await checkScreenAtBothWidths(page, 'mock-notice');
  await press(page, 'Got it');
  await see(button(page, 'Notices (1)'));
  await expect.poll(async () => (await sheetOf(student, id)).responses[key[5].id]?.answer).toBe(null);
  expect((await sheetOf(student, id)).responses[key[4].id].answer).toEqual(key[4].right.answer);

  // The close saves what is on screen, submits nothing, and gives way to an extension.
  await press(page, '1');
  await passTo(page, closesAt + SECOND);
  await see(page.getByText('Your answers are in. Results are due on'));
  await checkScreenAtBothWidths(page, 'mock-time-up');
  expect(await sheetOf(student, id)).toMatchObject({
    status: 'open',
    responses: { [key[5].id]: { answer: 1 } },
  });
  await author.put(`/api/staff/tests/${testId}/closing`, { closesAt: closesAt + 5 * MINUTE });
  await passTo(page, closesAt + 3 * MINUTE);
  await see(heading(page, 'Question 6 of 6'));

  // So does an attempt that has been graded since.
  await passTo(page, closesAt + 6 * MINUTE);
  await page.reload();
  await see(heading(page, 'Your answers are in'));
  await author.put(`/api/staff/tests/${testId}/closing`, { closesAt: extendedTo });
  await passTo(page, closesAt + 8 * MINUTE);
  await link(page, 'Resume').click();
  await see(heading(page, 'Question 6 of 6'));
  await press(page, 'Submit');
  await button(page.getByRole('dialog'), 'Submit').click();
  await see(heading(page, 'Your answers are in'));
  await checkScreenAtBothWidths(page, 'mock-pending');

  await passTo(page, extendedTo + DEADLINE_GRACE + MINUTE);
  expect(await scoreOf(page)).toMatch(/^Marks 2.33 of 9 Rank 2 of 3 Percentile 66.66 .* lost 0.67 marks/);
  await see(heading(page, 'Across the series'));
  await checkScreenAtBothWidths(page, 'mock-result');
  await page.getByRole('region', { name: 'Time on each question' }).getByText('Show as a table').click();
  await see(page.getByRole('row', { name: /^6 Wrong [1-9]:\d\d/ }));
  await page.getByRole('switch', { name: 'Show my name' }).check();
  await expect
    .poll(async () => (await cloud.visitor.get(`/api/public/tests/${testId}`)).body.toppers[1].name)
    .toBe('Meera Nair');
  await press(page, 'Score card');
  await see(page.getByRole('img', { name: /Rank 2 of 3/ }));
  await checkScreenAtBothWidths(page, 'mock-score-card');
  const [card] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(readFileSync(await card.path()).toString('latin1', 1, 4)).toBe('PNG');
  await press(page, 'Close');

  await page.getByRole('tab', { name: 'Solutions' }).click();
  await page.getByLabel('Outcome').selectOption('wrong');
  expect(await page.getByRole('article').getByRole('heading').allInnerTexts()).toEqual([
    'Question 4',
    'Question 6',
  ]);
  await checkScreenAtBothWidths(page, 'mock-solutions');
  await button(page, 'Challenge this key').first().click();
  await page.getByLabel('What is wrong?').fill('Mine is right too.');
  await press(page, 'Send');
  await expect
    .poll(async () => (await author.get('/api/staff/question-reports')).body.items[0]?.reports[0].testName)
    .toBe('Mock 1');

  await link(page, 'Back to the test').click();
  await see(link(page, 'Practise it again'));
  await link(page.getByRole('navigation', { name: 'Breadcrumbs' }), /^Course/).click();
  await see(page.getByText('2.33 of 9 marks · Rank 2 of 3'));
});

it('moves through timed sections, counts any two of three, and gives part marks', async () => {
  const sections = [
    { name: 'Physics', minutes: 2, answer_any: 2 },
    { name: 'Chemistry', minutes: 2 },
  ];
  const { page, student } = await openSeries({ name: 'Paper 1', pattern: 'jee-advanced', sections });
  await link(page, 'Take the test').click();
  await link(page, 'Start').click();
  await see(page.getByText('Physics: answer any 2 of its 3 questions.'));
  await begin(page);
  const { sectionEnds } = await sheetOf(student, attemptIdOf(page));
  const key = await answerKey(cloud, student.id);
  expect(await button(page, 'Calculator').count()).toBe(0);
  expect(await page.getByRole('button', { name: /Chemistry/ }).isDisabled()).toBe(true);

  for (const { right } of key.slice(0, 2)) {
    await option(page, right.places[0]).check();
    await press(page, 'Save & Next');
  }
  await press(page, '7');
  await see(heading(page, 'No more answers in this section'));
  await press(page, 'OK', 'Save & Next', 'Clear Response');
  await option(page, key[0].right.places[0]).check();
  await checkScreenAtBothWidths(page, 'mock-timed');

  await passTo(page, sectionEnds[0] + SECOND);
  await see(heading(page, 'Question 4 of 6'));
  expect(await button(page, 'Previous').isDisabled()).toBe(true);
  await see(page.getByText('All answers saved'));
  await page.goBack();
  await link(page.getByRole('region', { name: 'Your test' }), 'Return').click();
  await option(page, key[3].right.places[0]).check();
  await passTo(page, sectionEnds[1] + SECOND);
  expect(await scoreOf(page)).toMatch(
    /2 Correct ½ ?1 Part marks – ?2 Unanswered ○ ?1 Not counted .* time ran out/,
  );

  const admin = await cloud.newUser({ roles: ['admin'] });
  await admin.post(`/api/staff/attempts/students/${student.id}/${attemptIdOf(page)}/void`, {
    reason: 'Copied',
  });
  await page.reload();
  await see(page.getByText('This attempt has been voided'));
  expect(await scoreOf(page)).not.toContain('Rank');
});
