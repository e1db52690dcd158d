import { describe, expect, it, onTestFinished } from 'vitest';
import { inPackage } from '#infra/package-root';
import { HOUR } from '#shared/time';
import { button, DESKTOP, heading, hold, link, pathOf, PHONE, see, withBrowser } from '#test/browser';
import { payByUpi } from '#test/checkout-steps';
import { freshEmail, newCloud } from '#test/cloud';
import { withDemoCloud } from '#test/demo';
import { codeSentTo, freshPhone, linkSentTo, otherThan, sentTo } from '#test/inbox';
import { logInThrough } from '#test/providers';
import { checkScreen } from '#test/screens';
import { logIn, PASSWORD, registered, submitLogin } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

const REFUSALS = /400.*\/local\/cognito|401|403|WebSocket/;

async function typeCode(page, code) {
  await page.getByLabel('Digit 1').focus();
  await page.keyboard.type(code);
}

async function vouch(page, provider, name, email, label = provider) {
  await button(page, label).click();
  await see(heading(page, `Stand-in for ${provider}`));
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email').fill(email);
  await button(page, 'Continue').click();
}

async function logOut(page) {
  await button(page, 'Profile').click();
  await button(page, 'Logout').click();
  await button(page.getByRole('dialog', { name: 'Confirm logout' }), 'Logout').click();
  await see(button(page, 'Login'));
}

async function fillNewPassword(page, password) {
  await page.getByLabel('New password', { exact: true }).fill(password);
  await page.getByLabel('Confirm new password').fill(password);
}

it('signs up with a number alone, buys Fuel, and logs in again with a code', async () => {
  const phone = freshPhone();
  const page = await openTab(cloud.url, { width: PHONE, allow: REFUSALS });
  await page.goto('/fuel');
  await page.getByRole('button', { name: /1 month/ }).click();
  await button(page, 'Use my mobile').click();
  await page.getByLabel('Mobile number').fill(`0${phone.slice(3, 8)} ${phone.slice(8)}`);
  await button(page, 'Send code').click();
  await see(page.getByText('Please register your mobile number'));

  await button(page, 'Create an account').click();
  await page.getByLabel('Name').fill('Mistyped');
  await page.getByLabel('Mobile number').fill(freshPhone());
  await button(page, 'Send code').click();
  await button(page, 'Start again').click();
  await button(page, 'Use my mobile').click();
  await page.getByLabel('Name').fill('अनन्या');
  await page.getByLabel('Mobile number').fill(`+91 ${phone.slice(3, 8)}-${phone.slice(8)}`);
  await checkScreen(page, 'phone-sign-up');
  await button(page, 'Send code').click();
  await see(heading(page, 'Verify your number'));
  await typeCode(page, await codeSentTo(cloud, phone));
  await link(page, 'Next').click();
  await see(heading(page, 'Almost done!'));
  await checkScreen(page, 'profile-set-up');
  await link(page, 'CONTINUE').click();
  expect(await sentTo(cloud, phone)).toHaveLength(1);

  for (const [label, value] of Object.entries({
    'Mobile number': phone,
    Address: '1 Road',
    City: 'Pune',
    Pincode: '411001',
  })) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.getByLabel('State').selectOption('Maharashtra');
  await button(page, 'Save and next').click();
  await payByUpi(page);
  await page.goto('/notifications');
  await see(page.getByText('We received ₹588.82'));

  await logOut(page);
  await page.goto('/login');
  await button(page, 'Use my mobile').click();
  await page.getByLabel('Mobile number').fill(phone);
  await button(page, 'Send code').click();
  await button(page, 'Resend the code').click();
  expect(await button(page, 'Sent again').isDisabled()).toBe(true);
  const code = await codeSentTo(cloud, phone);
  await typeCode(page, otherThan(code));
  await see(page.getByText('Invalid verification code'));
  await checkScreen(page, 'phone-code');
  await page.reload();
  await typeCode(page, code);
  await see(heading(page, 'Welcome, अनन्या'));

  await page.goto('/account');
  await button(page, 'Remove mobile number').click();
  await see(page.getByText('This is your only way to log in.'));
  await button(page, 'Close').click();
  await button(page, 'Delete account').click();
  await page.getByLabel('I no longer need the courses').check();
  await button(page.getByRole('dialog'), 'Delete').click();
  await button(page, 'Delete my account').click();
  await see(page.getByLabel('Digit 1'));
  await checkScreen(page, 'deletion-code');
  await typeCode(page, await codeSentTo(cloud, phone));
  await see(page.getByText('Account deletion request has been submitted successfully.'));
});

describe.each(['Google', 'Facebook'])('through %s', (provider) => {
  it('carries the plan across the trip, and comes back to the same account', async () => {
    const email = freshEmail();
    const page = await openTab(cloud.url);
    const userId = () => page.evaluate(() => JSON.parse(localStorage.getItem('login')).userId);
    await page.goto('/fuel');
    await page.getByRole('button', { name: /3 months/ }).click();
    await see(button(page, provider));
    await checkScreen(page, 'login-dialog');
    await vouch(page, provider, "Mary Ann D'Souza", email);
    await see(heading(page, 'Add an address'));
    expect(page.url()).toBe(`${cloud.url}/address?plan=uranium`);
    const first = await userId();

    const ended = page.waitForResponse(/oauth\/logout/);
    await logOut(page);
    await ended;
    await page.waitForLoadState('networkidle');
    await page.setViewportSize({ width: provider === 'Google' ? PHONE : DESKTOP, height: 740 });
    await button(page, 'Login').click();
    const release = await hold(page, /\/token$/);
    await vouch(page, provider, 'Another Name', email);
    await see(page.getByText(`${provider} has sent you back.`));
    await checkScreen(page, 'logging-you-in');
    release();
    await see(heading(page, "Welcome, Mary Ann D'Souza"));
    expect(await userId()).toBe(first);
  });

  it('never enters an account that merely has the same address', async () => {
    const { email } = await registered(cloud);
    const page = await openTab(cloud.url, { width: PHONE });
    await page.goto('/login');
    await vouch(page, provider, 'Someone', email.toUpperCase());
    await see(page.getByText('An account already exists with this email'));
    await checkScreen(page, 'provider-refused');
    expect(await button(page, 'Profile').count()).toBe(0);
  });
});

it("asks the next student at a shared computer who they are, after the last one's login was displaced", async () => {
  const [page, email] = [await openTab(cloud.url, { allow: REFUSALS }), freshEmail()];
  await page.goto('/login');
  await vouch(page, 'Google', 'First Student', email);
  await see(heading(page, 'Welcome, First Student'));
  await logInThrough(cloud, 'Google', { name: 'First Student', email });
  await page.reload();
  await page.waitForFunction(() => !JSON.parse(localStorage.getItem('login')));

  await page.goto('/login');
  await button(page, 'Google').click();
  await see(heading(page, 'Stand-in for Google'));
  await page.goBack();
  await vouch(page, 'Google', 'Second Student', freshEmail());
  await see(heading(page, 'Welcome, Second Student'));
  expect(await page.getByText('First Student').count()).toBe(0);
});

it('asks for a name that the provider did not give, and says when the trip was cancelled', async () => {
  const page = await openTab(cloud.url);
  await page.goto('/login');
  await button(page, 'Facebook').click();
  await button(page, 'Cancel').click();
  await see(page.getByText('Login with Facebook failed: it was cancelled.'));
  await link(page, 'Back to login').click();
  await vouch(page, 'Facebook', '', freshEmail());
  await button(page, 'Add Name').click();
  await page.getByRole('dialog', { name: 'Add your name' }).getByLabel('Your name').fill('Test Student');
  await page.getByLabel('Confirm the name').fill('Test Studen');
  await button(page, 'Save').click();
  await see(page.getByText('Name did not match.'));
  await page.getByLabel('Confirm the name').fill('Test Student');
  await button(page, 'Save').click();
  await link(page, 'TAKE ME HOME').click();
  expect(await heading(page, 'Welcome').textContent()).toBe('Welcome, Test Student');
});

it('resets a password by its link, which logs another browser out without a reload', async () => {
  const { email } = await registered(cloud);
  const other = await openTab(cloud.url, { allow: REFUSALS });
  await logIn(other, email);
  const page = await openTab(cloud.url, { width: PHONE, allow: REFUSALS });
  await page.goto('/settings');
  await button(page, 'Forgot password?').click();
  await page.getByLabel('Email').fill(`${email.toUpperCase()} `);
  await button(page, 'Send the email').click();
  await see(page.getByText('Thanks! An email with a link to reset your password'));

  const mailed = await linkSentTo(cloud, email);
  await page.goto(mailed);
  await fillNewPassword(page, 'seven77');
  await button(page, 'Set Password').click();
  await see(page.getByText('Password length must be more than 7 characters'));
  await checkScreen(page, 'reset-password');
  await fillNewPassword(page, 'a new password');
  await button(page, 'Set Password').click();
  await see(other.getByText("You've been logged out from Isotope Academy. Your password was reset."));
  await link(page, 'Login to continue').click();
  await submitLogin(page, email, 'a new password');
  await see(heading(page, 'Playback'));

  await page.goto(mailed.replace(/expires=\d+/, 'expires=1'));
  expect(await heading(page, /Sorry/).textContent()).toBe('Sorry, the session has expired');
});

it('resets a password with the typed code, which is all that a stack without SES sends', async () => {
  const plain = await newCloud({ config: { mail: undefined } });
  onTestFinished(plain.stop);
  const { email } = await registered(plain);
  const page = await openTab(plain.url, { allow: REFUSALS });
  await page.goto('/login');
  await page.getByLabel('Email').fill(email);
  await button(page, 'Forgot password?').click();
  await button(page, 'Send the email').click();
  await link(page, 'Enter the code').click();
  const code = await codeSentTo(plain, email);
  await fillNewPassword(page, 'a new password');
  await page.getByLabel('Verification code').fill(otherThan(code));
  await button(page, 'Set Password').click();
  await see(page.getByText('Invalid verification code'));
  await page.getByLabel('Verification code').fill(code);
  await button(page, 'Set Password').click();
  expect(await heading(page, /Your password/).textContent()).toBe(
    'Your password has been changed successfully',
  );
});

it('changes the picture and the password, and adds a number, on the account page', async () => {
  const [{ email }, phone] = [await registered(cloud), freshPhone()];
  const page = await openTab(cloud.url, { width: PHONE, allow: REFUSALS });
  await logIn(page, email);
  await page.goto('/Account');
  const picker = page.getByLabel('Picture', { exact: true });
  await picker.setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: Buffer.from('No picture') });
  await see(page.getByText('That file is not a picture'));
  // A browser says nothing when the file that the field still holds is chosen again.
  expect(await picker.inputValue()).toBe('');
  await picker.setInputFiles(inPackage('infra/local/demo/courses/1-digital-electronics/poster.webp'));
  await expect.poll(() => page.locator('header img').evaluate((image) => image.naturalWidth)).toBe(200);

  await button(page, 'Add an address').click();
  await button(page, 'Cancel').click();
  await see(heading(page, 'Billing address'));

  await button(page, 'Add mobile number').click();
  await page.getByLabel('Code', { exact: true }).click();
  await see(page.getByRole('option', { name: 'India +91' }));
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Search the countries');
  await page.keyboard.press('Escape');
  await page.getByLabel('Mobile number', { exact: true }).fill(freshPhone());
  await button(page, 'Send code').click();
  await button(page, 'Start again').click();
  await page.getByLabel('Mobile number', { exact: true }).fill(phone);
  await button(page, 'Send code').click();
  await see(page.getByLabel('Digit 1'));
  await typeCode(page, await codeSentTo(cloud, phone));
  await see(page.getByText('Mobile number added successfully.'));
  await checkScreen(page, 'account');

  await button(page, 'Change password').click();
  await fillNewPassword(page, 'a new password');
  await page.getByLabel('Current password').fill('not this one');
  await button(page, 'Save').click();
  await see(page.getByText('Password you have entered is incorrect'));
  await page.getByLabel('Current password').fill(PASSWORD);
  await button(page, 'Save').click();
  await see(page.getByText('Password has been updated successfully.'));
});

it("adds a password to Google's account after a fresh login only, and until then offers no reset", async () => {
  const email = freshEmail();
  const page = await openTab(cloud.url, { allow: REFUSALS });
  await page.goto('/account');
  await vouch(page, 'Google', 'Test Student', email);
  await expect.poll(() => pathOf(page)).toBe('/account');
  const visitor = await openTab(cloud.url, { allow: REFUSALS });
  await visitor.goto('/login');
  await button(visitor, 'Forgot password?').click();
  await visitor.getByLabel('Email').fill(email);
  await button(visitor, 'Send the email').click();
  await see(visitor.getByText('The account was created using Google Login method.'));

  cloud.clock.advance(HOUR / 4);
  async function addPassword() {
    await button(page, 'Add password').click();
    await fillNewPassword(page, PASSWORD);
    await button(page, 'Save').click();
  }
  await addPassword();
  await button(page, 'Log in with Google').click();
  await see(heading(page, 'Stand-in for Google'));
  await page.getByLabel('Email').fill(email);
  await button(page, 'Continue').click();
  await addPassword();
  await see(page.getByText(`Password has been added to ${email} successfully.`));
  await button(visitor, 'Back to login').click();
  await submitLogin(visitor, email);
  await see(heading(visitor, 'Welcome, Test Student'));
});

it('changes the address after a fresh login, links Google and removes the address', async () => {
  const [{ email }, moved] = [await registered(cloud), freshEmail()];
  const page = await openTab(cloud.url, { width: PHONE, allow: REFUSALS });
  await logIn(page, email);
  cloud.clock.advance(HOUR / 4);
  await page.goto('/account');
  await button(page, 'Change email').click();
  async function logInAgain(password) {
    await page.getByRole('dialog').getByLabel('Password', { exact: true }).fill(password);
    await button(page, 'Login').click();
  }
  await logInAgain('not this one');
  await see(page.getByText('Your email or password is incorrect'));
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain('refreshToken');
  await checkScreen(page, 'log-in-again');
  await logInAgain(PASSWORD);
  await page.getByLabel('New email').fill(moved);
  await button(page, 'Send code').click();
  await page.getByLabel('Digit 1').waitFor();
  await typeCode(page, await codeSentTo(cloud, moved));
  await see(page.getByText('Email changed successfully.'));
  await cloud.functions.idle();

  await button(page, 'Link google').click();
  await checkScreen(page, 'link-provider');
  await button(page, 'Send a code to my email').click();
  await page.getByLabel('Digit 1').waitFor();
  await typeCode(page, await codeSentTo(cloud, moved));
  await see(heading(page, 'Stand-in for Google'));
  await page.getByLabel('Email').fill(moved);
  await button(page, 'Continue').click();
  await see(heading(page, 'Google is linked'));
  await page.reload();
  await see(heading(page, 'Google is linked'));
  await checkScreen(page, 'provider-linked');
  await link(page, 'Back to your account').click();
  await see(button(page, 'Unlink google'));
  await checkScreen(page, 'ways-in');

  await button(page, 'Remove email').click();
  await button(page, 'Continue').click();
  await see(button(page, 'Add email'));
});

it("warns before Google makes a second account with Facebook's address", async () => {
  const email = freshEmail();
  await logInThrough(cloud, 'Facebook', { name: 'First Account', email });
  const page = await openTab(cloud.url, { width: PHONE });
  await page.goto('/login');
  await vouch(page, 'Google', 'Second Account', email);
  await see(heading(page, 'You may have an account already'));
  await checkScreen(page, 'duplicate-warning');
  await vouch(page, 'Facebook', 'First Account', email, 'Log in with Facebook');
  await expect.poll(() => heading(page, 'Welcome').textContent()).toBe('Welcome, First Account');
});
