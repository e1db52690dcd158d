import { expect, it } from 'vitest';
import { withBrowser } from '#test/browser';
import { withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';

const cloud = withDemoCloud();
const openTab = withBrowser();

it('fails a screen whose text can be read in only one theme', async () => {
  const page = await openTab(cloud.url);
  await page.goto('/about');
  const title = page.getByRole('heading', { level: 1 });
  for (const [theme, colour] of Object.entries({ dark: '#222', light: '#eee' })) {
    await title.evaluate(({ style }, value) => style.setProperty('color', value), colour);
    await expect(checkScreen(page, 'unreadable')).rejects.toMatchObject({
      message: expect.stringContaining(`unreadable, ${theme}`),
      actual: expect.toSatisfy((found) => String(found).includes('color-contrast')),
    });
  }
});
