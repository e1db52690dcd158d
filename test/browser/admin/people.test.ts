import { URI } from 'otpauth';
import { expect, it } from 'vitest';
import { DEMO_PASSWORD } from '#infra/local/demo/people';
import { giveCoins, sit } from '#test/attempts';
import { button, heading, leaveApp, link, PHONE, see, withBrowser } from '#test/browser';
import { adminOpener, dialog, send } from '#test/console-steps';
import { withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { logIn, registered } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();
const openAsAdmin = adminOpener(cloud, openTab);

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

  await leaveApp(page);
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
