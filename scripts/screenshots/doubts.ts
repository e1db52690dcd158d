import { capture, link, type Scenes } from './browser';

export const DOUBT_SCENES: Scenes = {
  async 'images/doubt'(open) {
    const page = await open('teacher', '/staff/doubts', { viewport: { width: 1280, height: 600 } });
    await link(page, 'If each place is worth twice').click();
    await page
      .getByLabel('Your answer')
      .fill('Going right, each is half: $\\frac{1}{2} + \\frac{1}{8} = 0.625$.');
    return capture(page, 'Give up the claim');
  },
};
