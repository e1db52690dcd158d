import { describe, expect, it } from 'vitest';
import { HOUR } from '#shared/time';
import { apiClient } from '#test/api';
import { button, heading, link, pathOf, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { freshEmail } from '#test/cloud';
import { COURSE, withDemoCloud } from '#test/demo';
import { codeSentTo } from '#test/inbox';
import { checkScreen } from '#test/screens';
import { logIn, PASSWORD, registered, submitLogin } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

/** The browser logs each of Cognito's refusals by itself. */
const REFUSALS = /400.*\/local\/cognito/;

const messages = (page) => page.locator('form [id$=-error], form [role=alert]').allTextContents();

async function submitSignUp(page, { name = 'Test Student', email, password = PASSWORD }) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page.locator('form'), 'Sign up').click();
}

it('says what is wrong with a login, and keeps what was typed', async () => {
  const { email } = await registered(cloud);
  const page = await openTab(cloud.url, { width: PHONE, allow: REFUSALS });
  await page.goto('/login');
  for (const [address, password, expected] of [
    ['', '', ['Enter an email', 'Enter a password']],
    ['nobody', 'x', ['Please enter a valid email!']],
    [freshEmail(), PASSWORD, ['Please register your email to continue.']],
    [email, 'not the password', ['Your email or password is incorrect']],
  ]) {
    await submitLogin(page, address, password);
    await expect.poll(() => messages(page)).toEqual(expected);
  }
  expect(await page.getByLabel('Email').inputValue()).toBe(email);
  await checkScreen(page, 'login-error');
});

it('says what is wrong with a sign-up', async () => {
  const { email } = await registered(cloud);
  const page = await openTab(cloud.url, { allow: REFUSALS });
  await page.goto('/login');
  await button(page, 'Create an account').click();
  await submitSignUp(page, { name: '', email, password: 'short' });
  await expect.poll(() => messages(page)).toEqual(['Enter a name', 'Password is too short']);
  await checkScreen(page, 'sign-up-page');
  await submitSignUp(page, { email });
  await expect.poll(() => messages(page)).toEqual(['The email is already in use. Please use another email.']);
});

it('mails an unconfirmed student again, takes the typed code, and returns to where they were', async () => {
  const email = freshEmail();
  const page = await openTab(cloud.url, { allow: REFUSALS });
  await page.goto(COURSE);
  await button(page, 'Sign up').click();
  await submitSignUp(page, { email });
  await see(page.getByText('You have been successfully registered'));

  await page.goto(COURSE);
  await button(page, 'Login').click();
  await submitLogin(page, email);
  await see(page.getByText('Verify your email to continue'));
  await see(heading(page, 'Check your email'));
  await page.reload();
  const mails = (await cloud.inbox.newestFirst()).filter(({ to }) => to === email);
  expect(mails).toHaveLength(2);

  await page.getByLabel('Verification code').fill(/oobCode=(\d+)/.exec(mails[0].body)[1]);
  await button(page, 'Confirm').click();
  await link(page, 'Login to continue').click();
  await submitLogin(page, email);
  await expect.poll(() => pathOf(page)).toBe(COURSE);
});

it('asks for a new password after two sign-ups, also when a login came between', async () => {
  const email = freshEmail();
  const page = await openTab(cloud.url, { allow: REFUSALS });
  for (const _ of ['first', 'second']) {
    await page.goto('/login');
    await button(page, 'Create an account').click();
    await submitSignUp(page, { email });
    await see(heading(page, 'Check your email'));
  }
  await page.goto('/login');
  await submitLogin(page, email);
  await page.getByLabel('Verification code').waitFor();
  await page.getByLabel('Verification code').fill(await codeSentTo(cloud, email));
  await button(page, 'Confirm').click();
  await see(link(page, 'Set your password'));

  await page.goto('/login');
  await submitLogin(page, email);
  await expect.poll(() => messages(page)).toEqual([expect.stringContaining('registered more than once')]);
});

it('says that a login has cancelled a deletion', async () => {
  const { email } = await registered(cloud);
  await (await cloud.newUser({ email })).post('/api/privacy/deletion', { reason: 'noLongerNeeded' });
  const page = await openTab(cloud.url);
  await logIn(page, email);
  expect(await page.getByText('Your account will not be deleted.').textContent()).toContain(
    'cancelled your request',
  );
});

it('says when a link is no good', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: REFUSALS });
  await page.goto(`/user-management?mode=verifyEmail&user=${freshEmail()}&oobCode=123456`);
  await see(heading(page, 'Sorry, the session has expired'));
  await checkScreen(page, 'expired-link');
  await page.goto('/registeration-success');
  await expect.poll(() => pathOf(page)).toBe('/');
});

describe.each(WIDTHS)('at %i px', (width) => {
  it('asks for a login on a protected page, goes on to it, and logs out on the server too', async () => {
    const { email } = await registered(cloud);
    const page = await openTab(cloud.url, { width });
    await page.goto('/settings');
    await see(page.getByText('Login to continue!'));
    await submitLogin(page, email);
    await see(heading(page, 'Playback'));
    await checkScreen(page, 'settings');
    const { accessToken } = await page.evaluate(() => JSON.parse(localStorage.getItem('login')));

    await button(page, 'Profile').click();
    await button(page, 'Logout').click();
    const dialog = page.getByRole('dialog', { name: 'Confirm logout' });
    await see(dialog.getByText('Are you sure?'));
    await checkScreen(page, 'logout');
    await button(dialog, 'Logout').click();

    await see(button(page, 'Sign up free'));
    expect((await apiClient(cloud.url, accessToken).get('/api/me')).status).toBe(401);
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Token');
  });
});

it('is one session in two tabs, and two browsers displace each other without a reload', async () => {
  const { email } = await registered(cloud);
  const first = await openTab(cloud.url, { allow: /401|WebSocket/ });
  const sameBrowser = await first.context().newPage();
  await sameBrowser.goto('/');
  await logIn(first, email);
  await see(heading(sameBrowser, 'Welcome, Test Student'));
  await sameBrowser.close();

  const second = await openTab(cloud.url, { allow: /401|WebSocket/ });
  await logIn(second, email);
  await see(first.getByText("You've been logged out from Isotope Academy."));
  await checkScreen(first, 'session-ended');
  await button(first.getByRole('dialog'), 'Login').click();
  await submitLogin(first, email);
  await button(first, 'Profile').waitFor();
  await expect.poll(() => first.getByRole('dialog').count()).toBe(0);
  await see(second.getByText("You've been logged out from Isotope Academy."));
});

it('stays logged in when the token expires', async () => {
  const page = await openTab(cloud.url, { allow: /401|WebSocket/ });
  await logIn(page, (await registered(cloud)).email);
  cloud.clock.advance(2 * HOUR);
  await page.reload();
  await expect.poll(() => heading(page, 'Welcome').textContent()).toBe('Welcome, Test Student');
});
