import { readFile } from 'node:fs/promises';
import { expect, it, onTestFinished } from 'vitest';
import { DAY } from '#shared/time';
import { give, goToQuestion, submit } from '#test/attempt-steps';
import { answerKey, giveCoins, importTestCourse, sit } from '#test/attempts';
import { button, heading, leaveApp, link, pathOf, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { logInBuyer, payByUpi } from '#test/checkout-steps';
import { newCloud } from '#test/cloud';
import { importInto, writeFiles } from '#test/course-files';
import { COURSE, withDemoCloud } from '#test/demo';
import { coinsOf } from '#test/payments';
import { checkScreen } from '#test/screens';
import { arriveAs } from '#test/steps';

const HOLDER = 'अनन्या शर्मा';

const cloud = withDemoCloud();
const openTab = withBrowser();

async function beginTest(page, next = page.getByRole('navigation', { name: 'Questions' })) {
  await button(page, 'START TEST').click();
  const dialog = page.getByRole('dialog', { name: 'Test instructions' });
  expect(await button(dialog, 'START TEST').isDisabled()).toBe(true);
  await dialog.getByLabel('I have read the test Instructions.').check();
  await button(dialog, 'START TEST').click();
  await see(next);
}

async function answerRightly(page, student, count) {
  for (const [index, { right }] of (await answerKey(cloud, student.id)).slice(0, count).entries()) {
    await goToQuestion(page, index + 1);
    await give(page, right);
  }
  await submit(page, 'You still have unanswered questions.');
}

async function downloaded(page, name) {
  const downloading = page.waitForEvent('download');
  await link(page, name).click();
  const file = await downloading;
  return {
    name: file.suggestedFilename(),
    start: (await readFile(await file.path())).subarray(0, 3).toString('hex'),
  };
}

async function bought(page) {
  const student = await logInBuyer(cloud, page);
  await giveCoins(cloud, student.id, 60);
  return { student, ...(await student.post('/api/certifications', { courseId: 'ec01' })).body };
}

it.each(WIDTHS)(
  'buys coins and a certification, fails, retakes at the discount, passes and verifies, at %i px',
  async (width) => {
    const page = await openTab(cloud.url, { width, allow: /ERR_FAILED/ });
    const student = await logInBuyer(cloud, page);
    await page.goto('/');
    await link(page, 'See the certifications').click();
    const card = page.getByRole('article').filter({ hasText: 'Digital Electronics' });
    await see(card);
    await checkScreen(page, 'certifications');
    await link(card, 'Get Certificate').click();

    await see(page.getByText('Insufficient coins.'));
    expect(await button(page, 'GET CERTIFICATE').isDisabled()).toBe(true);
    await button(page, 'Add Coins').click();
    await see(page.getByText('*Please select a coin pack'));
    await checkScreen(page, 'certification-purchase');
    await page.getByRole('radio', { name: /^100 coins/ }).click();
    await button(page, 'Add Coins').click();
    await button(page, 'Confirm and next').click();
    await payByUpi(page);
    await see(page.getByText('100 Isotope Academy Coins added to your account'));
    await page.route('**/api/certifications', (route) => route.abort(), { times: 2 });
    await button(page, 'GET CERTIFICATE').click();
    const failure = page.getByText('We could not confirm your purchase.');
    expect((await failure.boundingBox()).y).toBeLessThan(100);
    await button(page, 'GET CERTIFICATE').click();
    await see(heading(page, 'Certificate Purchased'));
    // Left alone, it would stay for 16 seconds.
    await failure.waitFor({ state: 'detached', timeout: 8000 });
    await checkScreen(page, 'certification-purchased');
    await link(page, 'START TEST').click();

    await button(page, 'Grading Guide').click();
    await see(page.getByRole('row', { name: 'B+ 70-79% Yes' }));
    await checkScreen(page, 'grading-guide');
    await page.keyboard.press('Escape');
    await button(page, 'START TEST').click();
    await see(page.getByText('Please enter the name'));
    await page.getByLabel('Full Name').fill(`${HOLDER}42`);
    await see(page.getByText('Use letters, spaces, periods, apostrophes and hyphens only'));
    await page.getByLabel('Full Name').fill(HOLDER);
    await see(page.getByRole('img', { name: `A sample certificate for ${HOLDER}`, exact: true }));
    await checkScreen(page, 'test-instruction');
    await beginTest(page);
    await answerRightly(page, student, 6);
    await see(heading(page, 'Keep practicing!'));
    await see(page.getByText('30 days left at discount'));
    await checkScreen(page, 'certification-failed');
    await page.getByRole('region', { name: 'Recommended chapters' }).getByRole('button').first().click();
    await see(page.getByText('has been added to bookmarks'));

    await link(page, 'Retake test').click();
    await button(page, 'GET CERTIFICATE').click();
    await link(page, 'START TEST').click();
    expect(await page.getByLabel('Full Name').inputValue()).toBe(HOLDER);
    expect(await page.getByLabel('Full Name').isEditable()).toBe(false);
    expect(await coinsOf(student)).toBe(100 - 60 - 30);
    await beginTest(page);
    await answerRightly(page, student, 7);
    await see(heading(page, 'Certificate Acquired!'));
    await see(link(page, 'Improve grade'));
    expect(await downloaded(page, 'Download image')).toEqual({
      name: expect.stringMatching(/^isotope-academy-.+\.jpg$/),
      start: 'ffd8ff',
    });
    expect(await downloaded(page, 'PDF')).toMatchObject({ start: Buffer.from('%PD').toString('hex') });
    await checkScreen(page, 'certification-passed');
    await button(page, 'View certificate').click();
    const enlarged = await page.getByRole('dialog').getByAltText('Your certificate').boundingBox();
    expect(enlarged.height).toBeGreaterThan(width === PHONE ? 440 : 680);

    await page.goto('/my-certificates');
    await see(page.getByRole('tab', { name: 'Acquired certificates (1)' }));
    await checkScreen(page, 'my-certificates');
    const date = await page
      .getByRole('article')
      .getByText(/ 20\d\d$/)
      .textContent();
    await link(page, 'View certificate').click();
    await see(heading(page, 'Total Attempts (2)'));
    await checkScreen(page, 'course-certificates');
    const publicId = await page.locator('a[href^="/verify-certificate/"]:not([download])').textContent();
    await page.goto(COURSE);
    await see(page.getByText('Certificate Acquired'));

    const visitor = await openTab(cloud.url, { width });
    await visitor.goto('/verify-certificate');
    await visitor.getByLabel('Certificate id').fill(publicId.toLowerCase());
    await button(visitor, 'Verify').click();
    await see(heading(visitor, 'This certificate is valid'));
    await visitor.reload();
    await see(visitor.getByRole('row', { name: `Holder ${HOLDER}` }));
    await see(visitor.getByRole('row', { name: `Date ${date}` }));
    await expect
      .poll(() => visitor.locator('main img').evaluate((image) => image.naturalWidth))
      .toBeGreaterThan(0);
    await checkScreen(visitor, 'verify');
  },
);

it('counts each leaving of the test once, a reload not at all, and submits at the third', async () => {
  const page = await openTab(cloud.url, { allow: /ERR_FAILED/ });
  const { student, certificationId } = await bought(page);
  const interruptions = async () =>
    (await student.get(`/api/attempts/${certificationId}`)).body.interruptions;
  await page.evaluate((path) => history.pushState(null, '', path), `${COURSE}/certification`);
  await page.reload();
  await page.getByLabel('Full Name').fill('Test Student');
  await beginTest(page);
  await page.reload();
  await button(page, 'Return to the test').click();
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  expect(await interruptions()).toBe(0);

  /** As when a call comes in: full screen ends and the page is hidden. */
  const leave = () =>
    page.evaluate(async () => {
      await document.exitFullscreen();
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      delete document.hidden;
    });
  for (const count of [1, 2]) {
    if (count === 2) {
      await page.route('**/submit', (route) => route.abort());
      await page.route('**/answers', (route) => route.abort());
      await submit(page, 'You still have unanswered questions.');
      await see(button(page, 'Back to the questions'));
    }
    await leave();
    await see(page.getByText(`If you leave ${3 - count} more time`));
    await expect.poll(interruptions).toBe(count);
    await checkScreen(page, 'left-the-test');
    await button(page, 'Return to the test').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await page.goBack();
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(false);
  await link(page.getByRole('region', { name: 'Your test' }), 'See the result').click();
  await see(page.getByText('The test was submitted because you left it too many times.'));
});

it('counts Back, and a visit to another address, as leaving the test, and offers to void one whose answers came late', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /ERR_FAILED/ });
  await page.addInitScript(() => Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
  const { student, certificationId } = await bought(page);
  const interruptions = async () =>
    (await student.get(`/api/attempts/${certificationId}`)).body.interruptions;
  await page.goto(COURSE);
  await page.evaluate((path) => history.pushState(null, '', path), `${COURSE}/certification`);
  await page.reload();
  await page.getByLabel('Full Name').fill('Test Student');
  await beginTest(page);
  const testPath = pathOf(page);

  await page.goBack();
  await expect.poll(interruptions).toBe(1);
  await link(page.getByRole('region', { name: 'Your test' }), 'Return').click();
  await see(page.getByText('You have left it 1 time.'));
  await button(page, 'Return to the test').click();
  await leaveApp(page);
  await page.goto(testPath);
  await expect.poll(interruptions).toBe(2);
  await button(page, 'Return to the test').click();

  await page.route('**/answers', (route) => route.abort());
  await give(page, (await answerKey(cloud, student.id))[0].right);
  await student.post(`/api/attempts/${certificationId}/submit`, {});
  await page.unroute('**/answers');
  await see(page.getByText('1 answer reached us after the test had ended'));
  await checkScreen(page, 'late-answers');
  await button(page, 'Ask us to void it').click();
  await expect
    .poll(() => page.getByLabel('Message', { exact: true }).inputValue())
    .toContain('Please void my test');
});

it('lets a paid test be sat after its course withdraws the certification, under a name that an admin can correct', async () => {
  // Its course would otherwise show on the other tests' home page.
  const own = await newCloud();
  onTestFinished(() => own.stop());
  const { id, folder, name, path } = await importTestCourse(own);
  const [page, student, admin] = [
    await openTab(own.url),
    await own.newUser(),
    await own.newUser({ roles: ['admin'] }),
  ];
  await giveCoins(own, student.id, 60);
  await student.post('/api/certifications', { courseId: id });
  await importInto(own, writeFiles({ 'course.yaml': `name: ${name}` }, folder));

  await arriveAs(page, student, `${path}/certification`);
  await page.getByLabel('Full Name').fill("Maria D'Souza-Rao");
  await beginTest(page);

  const lockedName = async () => (await admin.get(`/api/staff/people/${student.id}`)).body.lockedName;
  expect(await lockedName()).toBe("Maria D'Souza-Rao");
  await admin.put(`/api/staff/people/${student.id}/holder`, { name: 'Maria D’Souza', reason: 'She asked' });
  expect(await lockedName()).toBe('Maria D’Souza');
});

it('shows a purchase as made when only its reply was lost', async () => {
  const page = await openTab(cloud.url, { allow: /ERR_FAILED/ });
  const student = await logInBuyer(cloud, page);
  await giveCoins(cloud, student.id, 100);
  await page.goto(`${COURSE}/certification`);
  await page.route('**/api/certifications', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'GET CERTIFICATE').click();
  await see(heading(page, 'Certificate Purchased'));
  expect((await student.get('/api/coins/history')).body.items).toHaveLength(2);
});

it('runs the test where there is no full screen, and refuses a name that cannot be printed', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /ERR_FAILED/ });
  await page.addInitScript(() => Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
  const { certificationId } = await bought(page);
  await page.goto('/my-certificates');
  await link(page, 'START TEST').click();
  await page.getByLabel('Full Name').fill('李明');
  await button(page, 'START TEST').click();
  await see(page.getByText('We cannot print'));
  await page.getByLabel('Full Name').fill('Li Ming');
  const starting = new Promise((resolve) => void page.route('**/api/attempts', resolve, { times: 1 }));
  await beginTest(page, heading(page, 'Preparing your test'));
  await (await starting).abort();
  await see(page.getByText('We could not reach the academy.'));
  await button(page.getByRole('dialog'), 'START TEST').click();
  await see(page.getByRole('timer'));
  expect(pathOf(page)).toBe(`${COURSE}/certification/${certificationId}/test`);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

it('shows a certificate as revoked, and says when an id is unknown', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /404/ });
  const { student, certificationId } = await bought(page);
  const { certificate } = await sit(cloud, student, { certificationId, name: 'Test Student' }, 10);
  const admin = await cloud.newUser({ roles: ['admin'] });
  await admin.put(`/api/staff/certificates/${certificate.publicId}/status`, {
    status: 'revoked',
    reason: 'A test',
  });

  await page.goto(certificate.verifyPath);
  expect(await heading(page, /This certificate/).textContent()).toContain('has been revoked');
  await checkScreen(page, 'verify-revoked');
  await page.goto('/verify-certificate/00000-00000-00000-00000');
  await see(page.getByText('We have issued no certificate with this id.'));
});

it("offers a retake by the academy's clock when the phone's is a year ahead", async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  const student = await cloud.newUser();
  await giveCoins(cloud, student.id, 60);
  const { certificationId } = (await student.post('/api/certifications', { courseId: 'ec01' })).body;
  await sit(cloud, student, { certificationId, name: 'Test Student' }, 0);
  await page.clock.setSystemTime(Date.now() + 365 * DAY);
  await arriveAs(page, student, `${COURSE}/certificates`);
  expect(await page.getByText(/discount/i).textContent()).toBe('30 days left at discount');

  cloud.clock.advance(31 * DAY);
  const later = await openTab(cloud.url, { width: PHONE });
  await arriveAs(later, await cloud.newUser({ email: student.email }), `${COURSE}/certificates`);
  await see(later.getByText('Discount expired'));
});

it('lists the courses under way apart from those that are done', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  const student = await logInBuyer(cloud, page);
  await page.goto('/my-courses');
  await see(heading(page, 'Nothing Here!'));

  const { chapters } = (await student.get('/api/public/courses/ot01')).body;
  for (const { id, kind } of [...chapters.flatMap(({ items }) => items), { id: 'ec01_1_1' }]) {
    if (kind === 'quiz') await sit(cloud, student, { quizId: id }, 1);
    else await student.put(`/api/learning/items/${id}/completion`);
  }
  await page.reload();
  await see(page.getByText('5.9% complete'));
  await checkScreen(page, 'my-courses');
  await page.getByRole('tab', { name: 'Completed Courses (1)' }).click();
  await expect
    .poll(() => page.getByRole('tabpanel').getByRole('heading').textContent())
    .toBe('Engineering Mathematics');
});
