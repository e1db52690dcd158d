import { decodeJwt } from 'jose';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';

/** Opens a path in a new tab as one of the demo's people, such as `admin`. */
export type Open = (who: string, path: string, options?: BrowserContextOptions) => Promise<Page>;

/** Each function prepares a screen and returns its picture. The key is its path under `docs`. */
export type Scenes = Record<string, (open: Open) => Promise<Buffer>>;

export async function logIn(page: Page, who: string) {
  const reply = await page.request.post('/local/token', { data: { email: `${who}@example.com` } });
  const { accessToken } = (await reply.json()) as { accessToken: string };
  const login = JSON.stringify({ userId: decodeJwt(accessToken).sub, accessToken });
  await page.addInitScript(`localStorage.setItem('login', ${JSON.stringify(login)})`);
}

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true }).first();

export const link = (scope: Scope, name: string) => scope.getByRole('link', { name }).first();

export const dialog = (page: Page) => page.getByRole('dialog').last();

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true }).first();

export async function chooseFile(trigger: Locator, name: string, text: string) {
  const [chooser] = await Promise.all([trigger.page().waitForEvent('filechooser'), trigger.click()]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Photographs the window, or one element, once it shows `text` and has finished loading. */
export async function capture(scope: Scope, text: string | RegExp) {
  const page = 'page' in scope ? scope.page() : scope;
  await scope.getByText(text).filter({ visible: true }).first().waitFor();
  await page.locator('.mantine-Skeleton-root:visible').first().waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  // Charts and dialogs animate in JavaScript, which the screenshot cannot skip.
  await page.waitForTimeout(1500);
  return scope.screenshot({ animations: 'disabled' });
}
