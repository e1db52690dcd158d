import sharp from 'sharp';
import { button, capture, type Open, panel, type Scenes } from './browser';

const COURSE = '/ec/01-digital-electronics';
const PHONE = { width: 390, height: 800 };
const GAP = 24;

async function captureLecture(open: Open) {
  const page = await open('subscriber', `${COURSE}/01-number-systems/01-binary-numbers#t=12`);
  await page.locator('media-play-button:not([mediapaused])').first().waitFor({ state: 'attached' });
  return capture(page, 'Comments');
}

async function captureQuiz(open: Open) {
  const page = await open('student', `${COURSE}/quiz/01-number-systems`, {
    viewport: PHONE,
    isMobile: true,
    colorScheme: 'dark',
  });
  await button(page, 'START').click();
  await panel(page, 'Question').locator('input').first().click();
  await button(page, 'Mark for review').click();
  return capture(page, /^Question 1 of/);
}

export const README_SCENES: Scenes = {
  async screenshot(open) {
    const lecture = await captureLecture(open);
    return sharp(lecture)
      .extend({ right: GAP + PHONE.width, background: '#dee2e6' })
      .composite([{ input: await captureQuiz(open), gravity: 'east' }])
      .toBuffer();
  },
};
