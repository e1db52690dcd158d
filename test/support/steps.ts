import { expect } from 'vitest';
import { button, leaveApp } from './browser';
import { freshEmail } from './cloud';

export const PASSWORD = 'a good password';

/** A confirmed student with a password, who has not logged in. */
export async function registered(cloud, person = {}) {
  const email = freshEmail();
  return {
    email,
    id: await cloud.people.ensure({ email, name: 'Test Student', password: PASSWORD, ...person }),
  };
}

/** Fills in the login form that is on screen, as a dialog or as a page. */
export async function submitLogin(page, email, password = PASSWORD) {
  const form = page.locator('form', { has: page.getByLabel('Password', { exact: true }) });
  await form.getByLabel('Email').fill(email);
  await form.getByLabel('Password', { exact: true }).fill(password);
  await button(form, 'Login').click();
}

export async function logIn(page, email, password = PASSWORD) {
  await page.goto('/login');
  await submitLogin(page, email, password);
  await page.waitForURL(({ pathname }) => pathname !== '/login');
  await button(page, 'Profile').waitFor();
}

const storedLoginOf = ({ id, token }) => JSON.stringify({ userId: id, accessToken: token });

/** Opens a page with the login of `cloud.newUser`, for a test that is not about logging in. */
export async function arriveAs(page, user, path) {
  await page.addInitScript((login) => localStorage.setItem('login', login), storedLoginOf(user));
  await page.goto(path);
}

/** Gives the browser the login of `cloud.newUser` once, without opening the app. The token cannot be refreshed. */
export async function storeLogin(page, user) {
  await leaveApp(page);
  await page.evaluate((login) => localStorage.setItem('login', login), storedLoginOf(user));
}

export const videoState = (page) =>
  page.locator('video').evaluate(({ currentTime, paused, playbackRate, videoHeight }) => ({
    currentTime,
    paused,
    playbackRate,
    videoHeight,
  }));

export const videoTime = async (page) => (await videoState(page)).currentTime;

/** Presses play if the browser has not allowed the video to start by itself, and waits for its clock to move. */
export async function watch(page, seconds = 1) {
  await expect.poll(() => page.locator('video').evaluate((video) => video.readyState)).toBeGreaterThan(1);
  const { currentTime, paused } = await videoState(page);
  if (paused) await page.locator('media-play-button').first().click();
  await expect.poll(() => videoTime(page)).toBeGreaterThan(currentTime + seconds);
}
