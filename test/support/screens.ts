import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';

const require = createRequire(import.meta.url);

/** Minified, because it is sent to every page that is checked. */
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** The screens whose colours have been checked. They are the same at another width, where only the structure differs. */
const checkedColours = new Set();

/** A notice's time can run out during a check, which would then measure its contrast half faded. */
const NOTICES_AT_REST = `.mantine-Notifications-notification {
  opacity: 1 !important; transform: none !important; max-height: none !important;
}`;

/** Runs in the page, with only the rules that can give a serious finding. */
async function runAxe({ colourRules, colour, structure }) {
  const transitions = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
  await Promise.allSettled(transitions.map(({ finished }) => finished));
  const runOnly = window.axe._audit.rules
    .filter(({ enabled, tags }) => enabled && !tags.includes('experimental'))
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id }) => id)
    .filter((id) => (colourRules.includes(id) ? colour : structure));
  const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'], runOnly });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

async function findFaults(page, wanted) {
  const violations = await page.evaluate(runAxe, { colourRules: COLOUR_RULES, ...wanted });
  const overflow =
    (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
  return [...violations, ...(overflow > 0 ? [`The page scrolls ${overflow} px sideways`] : [])];
}

/** Flips the theme as another tab would, which leaves whatever is open on the page as it is. */
async function setTheme(page, theme) {
  await page.evaluate(
    (newValue) => {
      dispatchEvent(new StorageEvent('storage', { key: 'dark-theme', newValue, storageArea: localStorage }));
    },
    String(theme === 'dark'),
  );
  await page.locator(`html[data-mantine-color-scheme=${theme}]`).waitFor({ state: 'attached' });
}

/**
 * Holds the screen, in both themes, to no serious axe finding and no sideways scroll. With SCREENSHOTS set
 * to a folder, it also leaves its pictures there.
 */
export async function checkScreen(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const atRest = await page.addStyleTag({ content: NOTICES_AT_REST });
  const colour = !checkedColours.has(name) || !!process.env.SCREENSHOTS;
  checkedColours.add(name);
  for (const theme of colour ? ['dark', 'light'] : ['light']) {
    await setTheme(page, theme);
    // The themes differ only in colour, so the other rules run in one of them.
    const faults = await findFaults(page, { colour, structure: theme === 'light' });
    if (process.env.SCREENSHOTS) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${page.viewportSize().width}-${theme}.png`),
      });
    }
    expect(faults, `${name}, ${theme}`).toEqual([]);
  }
  await atRest.evaluate((style) => style.remove());
}
