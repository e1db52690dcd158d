// Retakes the pictures in the docs, or only those whose names contain an argument. Needs Chromium.
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { inPackage } from '#infra/package-root';
import { launchChromium } from '../chromium';
import { startDemoAcademy } from './academy';
import { logIn, type Open } from './browser';
import { DOUBT_SCENES } from './doubts';
import { FINANCE_SCENES } from './finance';
import { OPERATOR_SCENES } from './operator';
import { README_SCENES } from './readme';
import { STUDENT_SCENES } from './student';
import { TEACHER_SCENES } from './teacher';

const MAX_BYTES = 80_000;

const wanted = process.argv.slice(2);
const scenes = Object.entries({
  ...FINANCE_SCENES,
  ...TEACHER_SCENES,
  ...DOUBT_SCENES,
  ...STUDENT_SCENES,
  ...OPERATOR_SCENES,
  // Last, because it leaves a quiz running.
  ...README_SCENES,
}).filter(([name]) => wanted.length === 0 || wanted.some((part) => name.includes(part)));

const browser = await launchChromium();
const academy = await startDemoAcademy();

const open: Open = async (who, path, options) => {
  const page = await browser.newPage({
    baseURL: academy.url,
    viewport: { width: 1280, height: 800 },
    locale: 'en-IN',
    timezoneId: 'Asia/Kolkata',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  if (who !== 'visitor') await logIn(page, who);
  await page.goto(path);
  return page;
};

for (const [name, scene] of scenes) {
  try {
    const picture = await sharp(await scene(open))
      .webp({ quality: 82, effort: 6, smartSubsample: true })
      .toBuffer();
    if (picture.length > MAX_BYTES) throw new Error(`It has ${picture.length} bytes, over ${MAX_BYTES}.`);
    writeFileSync(inPackage('docs', `${name}.webp`), picture);
    console.log(`docs/${name}.webp: ${Math.round(picture.length / 1000)} kB`);
  } catch (error) {
    console.error(`docs/${name}.webp was not retaken.`, error);
    process.exitCode = 1;
  }
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await Promise.all([browser.close(), academy.stop()]);
