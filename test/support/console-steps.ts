import { button } from './browser';
import { arriveAs } from './steps';

export const dialog = (page) => page.getByRole('dialog').last();

export const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

export const announced = (page, text) =>
  page.locator('[aria-live]', { hasText: text }).waitFor({ state: 'attached' });

export const readPublic = async (cloud, path) => (await cloud.visitor.get(`/api/public/${path}`)).body;

/** A function that opens a new admin's tab at a path. */
export const adminOpener =
  (cloud, openTab) =>
  async (path, options = {}) => {
    const page = await openTab(cloud.url, { allow: /40[09]/, ...options });
    await arriveAs(page, await cloud.newUser({ roles: ['admin'] }), path);
    return page;
  };

/** Opens a form by its button, fills it in, sends it and waits for it to close. */
export async function send(page, opener, fields = {}, prepare = async () => {}) {
  await button(page, opener).click();
  const form = page.getByRole('dialog', { name: opener, exact: true });
  for (const [label, value] of Object.entries(fields))
    await form.getByLabel(label, { exact: true }).fill(value);
  await prepare(form);
  await form.locator('[type=submit]').click();
  await form.waitFor({ state: 'detached' });
}
