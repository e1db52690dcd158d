import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DESKTOP, viewportOf } from './browser';

const require = createRequire(import.meta.url);

/** Minified, because it is sent to every page that is checked. */
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** The screens that axe has seen. At a second width only their fit is checked. */
const audited = new Set();

/** The markup of the headers, footers and menus that axe saw last. They are left out of a screen that has the same. */
let seenFrames = [];
const FRAMES_REMEMBERED = 16;

/** A notice's time can run out during a check, which would then measure its contrast half faded. */
const NOTICES_AT_REST = `.mantine-Notifications-notification {
  opacity: 1 !important; transform: none !important; max-height: none !important;
}`;

/** A player's tooltip holds a slot for each state of its button, and axe reads the hidden slot as shown. */
const NO_PLAYER_TOOLTIPS = 'media-controller { --media-tooltip-display: none; }';

/** Runs in the page, with only the rules that can give a serious finding. */
async function runAxe({ colourRules, theme, seenFrames }) {
  const transitions = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
  await Promise.allSettled(transitions.map(({ finished }) => finished));
  const runOnly = window.axe._audit.rules
    .filter(({ enabled, tags }) => enabled && !tags.includes('experimental'))
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id }) => id)
    // The themes differ only in colour, so the other rules run in one of them.
    .filter((id) => theme === 'light' || colourRules.includes(id));
  const frames = [...document.querySelectorAll('header, footer, nav')].filter(
    (part) => !part.closest('main, [role=dialog]'),
  );
  const nameOf = (part) =>
    `${theme} ${innerWidth} ${part.outerHTML.replace(/mantine-[a-z0-9]{9}|_r_\w+_/g, '')}`;
  const exclude = frames.filter((part) => seenFrames.includes(nameOf(part)));
  const { violations } = await window.axe.run(
    { exclude },
    { iframes: false, resultTypes: ['violations'], selectors: false, runOnly },
  );
  return {
    violations: violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    // Behind a dialog, axe does not judge the frame.
    newFrames: document.querySelector('[aria-modal=true]')
      ? []
      : frames.filter((part) => !exclude.includes(part)).map(nameOf),
  };
}

/** Runs in the page. A theme is CSS alone, so React need not render anything again. */
function showAtRest({ theme, css }) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  document.documentElement.dataset.mantineColorScheme = theme;
}

async function audit(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const theme of ['dark', 'light']) {
    await page.evaluate(showAtRest, { theme, css: NOTICES_AT_REST + NO_PLAYER_TOOLTIPS });
    const { violations, newFrames } = await page.evaluate(runAxe, {
      colourRules: COLOUR_RULES,
      theme,
      seenFrames,
    });
    seenFrames = [...seenFrames, ...newFrames].slice(-FRAMES_REMEMBERED);
    if (process.env.SCREENSHOTS) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${page.viewportSize().width}-${theme}.png`),
      });
    }
    expect(violations, `${name}, ${theme}`).toEqual([]);
  }
  await page.evaluate(() => void (document.adoptedStyleSheets = []));
}

/**
 * Holds the screen to no sideways scroll, and the first time, in both themes, to no serious axe finding. With
 * SCREENSHOTS set to a folder, it audits every time and leaves its pictures there.
 */
export async function checkScreen(page, name) {
  if (process.env.SCREENSHOTS || !audited.has(name)) await audit(page, name);
  audited.add(name);
  const drawnWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(drawnWidth, `${name} scrolls sideways`).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Media queries report in the next frame, and React draws their result by the one after. */
async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

/** `checkScreen` on a phone's tab, and again at a desktop's size. For a flow whose steps are the same on both. */
export async function checkScreenAtBothWidths(page, name) {
  const phone = page.viewportSize();
  await checkScreen(page, name);
  await resize(page, viewportOf(DESKTOP));
  await checkScreen(page, name);
  await resize(page, phone);
}
