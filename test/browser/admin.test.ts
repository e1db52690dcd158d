import { URI } from 'otpauth';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { transact } from '#functions/platform/table/index';
import { enqueue, findTask, markTaskFailed } from '#functions/platform/tasks/store';
import { DEMO_PASSWORD } from '#infra/local/demo/people';
import { DAY } from '#shared/time';
import { giveCoins, sit } from '#test/attempts';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs, logIn, registered } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

const dialog = (page) => page.getByRole('dialog').last();
const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const read = async (path) => (await cloud.visitor.get(`/api/public/${path}`)).body;

async function openAsAdmin(path, options = {}) {
  const page = await openTab(cloud.url, { allow: /40[09]/, ...options });
  await arriveAs(page, await cloud.newUser({ roles: ['admin'] }), path);
  return page;
}

/** Opens a form by its button, fills it in, sends it and waits for it to close. */
async function send(page, opener, fields = {}, prepare = async () => {}) {
  await button(page, opener).click();
  const form = page.getByRole('dialog', { name: opener, exact: true });
  for (const [label, value] of Object.entries(fields))
    await form.getByLabel(label, { exact: true }).fill(value);
  await prepare(form);
  await form.locator('[type=submit]').click();
  await form.waitFor({ state: 'detached' });
}

it('says that a gift whose reply was lost has arrived, when it is tried again with another amount', async () => {
  const student = await cloud.newUser();
  const page = await openAsAdmin(`/staff/people?person=${student.id}`, { allow: /409|ERR_FAILED/ });
  await page.route('**/api/staff/people/*/coins', (route) => route.fetch().then(() => route.abort()));
  await send(page, 'Give coins', { Coins: '20', Reason: 'A prize' }, async (form) => {
    await button(form, 'Give').click();
    await see(form.getByText('We could not reach the academy.'));
    await page.unrouteAll();
    await form.getByLabel('Coins', { exact: true }).fill('5');
    await button(form, 'Give').click();
    await see(form.getByText('An earlier try went through and gave 20 coins.'));
    expect((await student.get('/api/me')).body.coins).toBe(20);
  });
  expect((await student.get('/api/me')).body.coins).toBe(25);
});

it('edits the faculty, books, FAQ, about, careers and legal pages', async () => {
  const buffer = await sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const page = await openAsAdmin('/staff/site');
  await send(page, 'Add a teacher', { Name: 'Nila Fictional' }, async (form) => {
    await form.locator('input[type=file]').setInputFiles({ name: 'nila.png', mimeType: 'image/png', buffer });
    await see(form.getByAltText('Photo'));
    await checkScreen(page, 'site-teacher');
  });
  expect((await fetch(cloud.url + (await read('faculty/nila-fictional')).photo)).status).toBe(200);
  await send(page, 'Remove: Kabir Sen (fictional)');
  expect((await read('courses/ot01')).instructors).toEqual([]);

  await tab(page, 'Books');
  const book = {
    Title: 'A Book',
    Author: 'An Author',
    'Where to get it (optional)': 'shop',
    'Rating out of 5 (optional)': '4.0',
  };
  await send(page, 'Add a book', book, async (form) => {
    await button(form, 'Save').click();
    await see(form.getByText('Use an address that starts with https://'));
    await form.getByLabel('Where to get it').fill('https://example.com/book');
  });
  await button(page.getByRole('article', { name: 'A Book' }), 'More').click();
  await page.getByRole('menuitem', { name: 'Move up' }).click();
  await expect
    .poll(async () => (await read('site/books')).books.at(-2))
    .toMatchObject({ name: 'A Book', rating: 4 });
  await checkScreen(page, 'site-books');

  await tab(page, 'FAQ');
  const colleague = await cloud.newUser({ roles: ['author'] });
  const theirs = { topic: 'coins', question: 'Whose is this?', answer: 'Theirs' };
  const mine = { Answer: '**Thirty** days. [Ask us](/support) <b>' };
  await send(page, 'Edit: How long is a month?', mine, async (form) => {
    const { faq } = (await colleague.get('/api/staff/site')).body;
    await colleague.put('/api/staff/site/faq', { entries: [theirs, ...faq.entries], revision: faq.revision });
    await button(form, 'Save').click();
    await see(form.getByText('Someone else saved a change here first.'));
    await checkScreen(page, 'site-conflict');
  });
  const { entries } = (await colleague.get('/api/staff/site')).body.faq;
  expect([entries[0], entries.filter(({ question }) => question === 'How long is a month?').length]).toEqual([
    theirs,
    1,
  ]);
  const shop = await openTab(cloud.url);
  await shop.goto('/fuel');
  await button(shop, 'How long is a month?').click();
  await see(link(shop, 'Ask us'));
  await see(shop.getByText('Thirty days. Ask us <b>'));
  await tab(page, 'Search');
  await page.getByLabel('Synonyms').fill('bistable, flip flop\n');
  await button(page, 'Save').click();
  await expect.poll(async () => (await read('search?q=bistable')).total).toBeGreaterThan(0);
  await checkScreen(page, 'site-synonyms');
  await tab(page, 'Careers');
  await send(page, 'Edit: Video editor', { 'Link to apply at (optional)': 'https://example.com/' }, (form) =>
    form.getByRole('switch').check(),
  );
  expect((await read('site/careers')).roles.filter(({ enabled }) => enabled)).toHaveLength(2);

  await tab(page, 'About');
  await page.getByLabel('Mission').fill('Mine');
  await colleague.put('/api/staff/site/about', { mission: 'Theirs', views: 7, revision: 0 });
  await button(page, 'Save').click();
  await see(page.getByText('Someone else saved a change here first.'));
  await tab(page, 'Legal');
  await button(page.getByRole('dialog', { name: 'Leave without saving?' }), 'No').click();
  await button(page, 'Save').click();
  await expect.poll(() => read('site/about')).toMatchObject({ mission: 'Mine', views: 7 });
  await button(page, 'Save').and(page.locator(':not([data-loading])')).waitFor();

  await tab(page, 'Legal');
  await see(page.getByText('Not confirmed', { exact: true }));
  await checkScreen(page, 'site-legal');
  await send(page, 'Add a section', { Heading: 'Exams', Text: 'One.\nTwo.' });
  await page.getByText('Not confirmed', { exact: true }).waitFor({ state: 'detached' });
  await page.goto('/terms-of-use');
  await see(heading(page, '10. Exams'));
});

it('changes a price, adds a coupon, and gets through a bad week', async () => {
  const subscriber = await cloud.newUser({ fuelDays: 1 });
  const expiry = async () => (await subscriber.get('/api/me')).body.fuel.expiresAt;
  const before = await expiry();
  const page = await openAsAdmin('/staff/selling');
  await see(button(page, 'Keep them'));
  await checkScreen(page, 'selling-plans');
  await send(page, 'Edit: Thorium', { 'Price in rupees': '1,549.50' });
  await send(page, 'Add a pack', { Coins: '250', Name: 'A handful', 'Price in rupees': '199' });
  expect([(await read('plans/fuel')).plans[0].price, (await read('plans/coins')).plans.at(-1).id]).toEqual([
    154_950,
    'coins250',
  ]);

  await tab(page, 'Coupons');
  await send(
    page,
    'Add a coupon',
    {
      Code: 'holi',
      Description: 'Colours',
      'Last day': '2099-03-31',
    },
    async (form) => {
      await form.getByLabel('Percent off').pressSequentially('7,5');
      await button(form, 'Save').click();
      await see(form.getByText('Write a number, such as 12.5'));
      await form.getByLabel('Percent off').clear();
      await form.getByLabel('Percent off').pressSequentially('7.5');
    },
  );
  await see(page.getByRole('row', { name: 'HOLI 7.5% 0 0 31 March 2099 Unlisted' }));
  await checkScreen(page, 'selling-coupons');
  await link(page, 'HOLI').click();
  await dialog(page).getByLabel('Last day').fill('2020-01-01');
  await checkScreen(page, 'selling-coupon');
  await button(dialog(page), 'Save').click();
  await see(page.getByRole('row', { name: /HOLI.*Expired/ }));

  await tab(page, 'A bad week');
  await send(page, "Extend everyone's Fuel", { Days: '2', Reason: 'An outage' });
  await expect.poll(expiry).toBe(before + 2 * DAY);
  await page.getByRole('switch', { name: 'Pause sales' }).check();
  await button(page, 'Save').click();
  await checkScreen(page, 'selling-trouble');
  await page.goto('/staff/site?tab=notice');
  await page.getByLabel('Notice (optional)').fill('Videos are slow today.');
  await button(page, 'Save').click();
  await see(page.getByRole('complementary', { name: 'Notice' }).getByText('Videos are slow today.'));
  await button(page, 'Save').and(page.locator(':not([data-loading])')).waitFor();
  await page.goto('/coins');
  await see(page.getByText('Sales are paused for now.'));
});

it('checks a screen whose notice has begun to fade', async () => {
  const page = await openAsAdmin('/staff/selling');
  // Behind the notice this tab is blank. Over a table, axe gives no verdict on a faded one.
  await tab(page, 'Coupons');
  await send(page, 'Add a coupon', {
    Code: 'faded',
    'Percent off': '5',
    Description: 'Harvest',
    'Last day': '2099-03-31',
  });
  const notice = page.getByRole('alert').filter({ hasText: 'Saved' });
  // Under the pointer, its time does not run out.
  await notice.hover();
  await notice.evaluate(({ style }) => style.setProperty('opacity', '0.3'));
  await checkScreen(page, 'selling-saved');
  expect(await notice.isVisible()).toBe(true);
});

it('finds a student and mends what is wrong, and moderates a comment', async () => {
  const student = await cloud.newUser({ name: 'Zubin Fictional' });
  await giveCoins(cloud, student.id, 50);
  const { certificationId } = (await student.post('/api/certifications', { courseId: 'cs01' })).body;
  await sit(cloud, student, { certificationId, name: 'Zubin Fictoinal' }, 8);
  await sit(cloud, student, { quizId: 'ec01_1_q', level: 1 }, 1);
  const { id } = (await student.post('/api/comments/ec01_1_1', { text: 'Buy my notes' })).body;
  await (await cloud.newUser()).put(`/api/comments/ec01_1_1/${id}/report`, { reason: 'spam' });

  const page = await openAsAdmin('/staff/people');
  await see(link(page, 'Zubin Fictional'));
  await checkScreen(page, 'people');
  await page.getByRole('searchbox').fill(student.email);
  await link(page, 'Demo Student').waitFor({ state: 'detached' });
  await link(page, 'Zubin Fictional').click();
  // Escape closes the form, and leaves the drawer under it.
  await button(page, 'Suspend').click();
  await page.getByLabel('Reason').press('Escape');
  await page.getByLabel('Reason').waitFor({ state: 'detached' });
  expect(page.url()).toContain('person=');
  const Reason = 'Asked in the chat';
  await send(page, 'Give Fuel', { Days: '7', Reason });
  await send(page, 'Give coins', { Coins: '25', Reason });
  await send(page, 'Change roles', { Reason }, (form) => form.getByLabel('Author').check());
  expect((await student.get('/api/me')).body).toMatchObject({
    coins: 25,
    roles: ['author'],
    fuel: { plan: 'thorium' },
  });
  await send(page, /^Correct the name: /, { Name: 'Zubin Fictional', Reason });
  await send(page, 'Revoke: Data Structures', { Reason });
  await send(page, 'Void: Number Systems', { Reason });
  await send(page, 'Change email', { 'New email': 'zubin@example.com', Reason });
  await send(page, 'Change number', { 'New number': '+91 90000 54321', Reason });
  await send(page, 'Suspend', { Reason });
  for (const text of [
    'Thorium, until',
    'Zubin Fictional · Grade',
    'Revoked',
    'Voided',
    'zubin@example.com',
    '+919000054321',
    'is suspended',
  ])
    await see(dialog(page).getByText(text));
  await checkScreen(page, 'person');
  await page.setViewportSize({ width: PHONE, height: 740 });
  await checkScreen(page, 'person');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await page.goto('/staff/people?tab=reports');
  await see(page.getByText('Buy my notes'));
  await checkScreen(page, 'reports');
  await send(page, 'Remove');
  await see(heading(page, 'Nothing is reported'));
});

it('shows the dashboard, counts again, and retries a failed task', async () => {
  const id = 'erased-nobody';
  await cloud.visitor.get('/api/public/search?q=thermodynamics');
  await cloud.run(async () => {
    await transact([enqueue('finishErasure', { userId: 'nobody' }, { id, at: cloud.clock.now() + DAY })]);
    await transact([markTaskFailed(await findTask(id), 'Cognito did not answer.')]);
  });
  await (await cloud.newUser()).post('/api/learning/items/pl02_1_1/open');
  const page = await openAsAdmin('/staff');
  await see(link(page, 'Confirm the legal pages'));
  await see(page.getByRole('row', { name: 'thermodynamics 1' }));
  await button(page, 'Count now').click();
  await see(page.getByText('1 in 7 days'));
  const leaving = page.getByRole('region', { name: 'Where students leave' });
  await see(leaving.locator('.recharts-bar-rectangle path'));
  await checkScreen(page, 'dashboard');
  await leaving.getByText('As a table').click();
  await see(page.getByRole('row', { name: "4. Universal Gates and De Morgan's Laws 2" }));
  await button(page, 'Retry: Finish erasure').click();
  await see(page.getByText('None. Background work'));
  await cloud.settle();
  expect(await cloud.run(() => findTask(id))).toBeUndefined();
});

it("asks an admin for an authenticator's code, which the demo shows on /local", async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /400/ });
  const field = page.getByLabel('The six digits');
  const person = await registered(cloud);
  const admin = await openAsAdmin(`/staff/people?person=${await cloud.people.ensure(person)}`);
  await send(admin, 'Change roles', { Reason: 'New' }, (form) => form.getByLabel('Finance').check());
  const setUpCode = await admin.getByRole('alert').locator('code').textContent();
  await checkScreen(admin, 'set-up-code');
  await logIn(page, person.email);
  await page.goto('/staff');
  await page.getByLabel('Set-up code').fill(setUpCode);
  await checkScreen(page, 'authenticator-first-step');
  await button(page, 'Continue').click();
  await see(page.getByAltText('QR code for an authenticator app'));
  await checkScreen(page, 'authenticator-set-up');
  await field.fill(URI.parse(await link(page, 'open it on this phone').getAttribute('href')).generate());
  await button(page, 'Confirm').click();
  await see(heading(page, 'Finance'));

  await page.evaluate(() => localStorage.clear());
  await logIn(page, 'admin@example.com', DEMO_PASSWORD);
  await page.goto('/local');
  const code = await page
    .getByRole('row', { name: 'admin@example.com' })
    .locator('code')
    .last()
    .textContent();
  await page.goto('/staff');
  await field.fill(code);
  expect(await page.getByAltText('QR code').count()).toBe(0);
  await button(page, 'Confirm').click();
  await see(heading(page, 'Launch checklist'));
});

it('fits each console on a phone', async () => {
  const page = await openAsAdmin('/', { width: PHONE });
  for (const [path, text] of [
    ['dashboard', 'As a table'],
    ['site', 'Meera Iyer'],
    ['site?tab=books', 'Digital Design'],
    ['selling', 'Coin packs'],
    ['selling?tab=coupons', '%'],
    ['people', 'Demo Student'],
  ]) {
    await page.goto(`/staff/${path}`);
    await see(page.getByRole('main').getByText(text));
    expect(await page.getByRole('alert').filter({ hasText: 'Could not load' }).count(), path).toBe(0);
    await checkScreen(page, `staff-${path.replace(/\W+/g, '-')}`);
  }

  expect(await page.getByRole('contentinfo').count()).toBe(0);
  await button(page, 'Menu').click();
  const menu = page.getByRole('navigation', { name: 'Staff' });
  expect(await link(menu, 'People').getAttribute('aria-current')).toBe('page');
  await checkScreen(page, 'staff-menu');
  await link(menu, 'Selling').click();
  await see(page.getByText('Coin packs'));
  await page.goBack();
  await see(page.getByText('Demo Student'));
  await button(page, 'Menu').click();
  await link(menu, 'View the site').click();
  await see(page.getByRole('contentinfo'));
});
