import { button, capture, link, type Scenes } from './browser';

const SERIES = '/ot/02-gate-test-series/tests/01-mock-tests';

export const STUDENT_SCENES: Scenes = {
  async 'images/sit-a-test'(open) {
    const page = await open('student', `${SERIES}/02-mock-2`);
    await link(page, 'Start').click();
    await page.getByLabel('I have read the instructions').check();
    await button(page, 'I am ready to begin').click();
    await page.getByRole('radio').first().check();
    await button(page, 'Save & Next').click();
    await button(page, 'Mark for Review & Next').click();
    return capture(page, 'All answers saved');
  },

  async 'images/test-result'(open) {
    const page = await open('subscriber', `${SERIES}/01-mock-1`);
    await link(page, 'See your result').click();
    return capture(page, 'Where you stand');
  },
};
