import { DEMO_BATCH_ID } from '#infra/local/demo/batch';
import { DAY, istDay } from '#shared/time';
import { button, capture, chooseFile, dialog, type Scenes } from './browser';

const BATCH = `/staff/batches/${DEMO_BATCH_ID}`;
const COURSE = '/staff/courses/ec01';
const QUIZ = `${COURSE}/questions/ec01_1_q`;
const TEST = '/staff/courses/ot02/questions/ot02_1_t1';

const LECTURES = `chapter,title,url,duration
Sets,Sets and Subsets,https://youtu.be/aaaaaaaaaaa,12:34
Sets,Venn Diagrams,https://youtu.be/bbbbbbbbbbb,9:10
Logic,Truth Tables,https://youtu.be/ccccccccccc,15:02
`;

const PAPER = `1. What is $(1101)_2$ in decimal?
(a) 11 (b) 12 (c) 13 (d) 14
Ans: (c)
Solution: $8 + 4 + 1 = 13$

2. How many bits does one octal digit stand for?
Ans: 3
`;

export const TEACHER_SCENES: Scenes = {
  async 'images/new-course'(open) {
    const page = await open('author', '/staff/courses');
    await button(page, 'New course').click();
    await dialog(page).getByLabel('Name').fill('Discrete Mathematics');
    return capture(page, 'A course cannot change its stream');
  },

  async 'images/announcement'(open) {
    const page = await open('admin', '/staff/announcements');
    await button(page, 'New announcement').click();
    await dialog(page).getByLabel('Title').fill('No class on Monday');
    await dialog(page).getByLabel('Message').fill('Use the evening to finish the quiz on number systems.');
    return capture(page, 'Send it later');
  },

  'images/outline': async (open) => capture(await open('author', COURSE), 'Binary Numbers'),

  async 'images/import-course'(open) {
    const page = await open('author', '/staff/import', { viewport: { width: 1280, height: 420 } });
    await chooseFile(button(page, 'Choose a table'), 'Discrete Mathematics.csv', LECTURES);
    await button(page, 'Upload and check').click();
    return capture(page, 'Import and publish');
  },

  'images/statistics': async (open) => capture(await open('author', QUIZ), 'Commonest wrong answer'),

  async 'images/question'(open) {
    const page = await open('author', QUIZ);
    await page.getByRole('table').getByRole('link').first().click();
    return capture(page, 'Edit the question');
  },

  'images/library': async (open) =>
    capture(await open('author', '/staff/questions?topic=Number+systems'), 'Number systems ·'),

  'images/test-paper': async (open) => capture(await open('author', TEST), 'Put questions in a section'),

  async 'images/test-results'(open) {
    const page = await open('author', `${TEST}?tab=live`, { viewport: { width: 1280, height: 1100 } });
    return capture(page, 'Percentile');
  },

  'images/practice': async (open) =>
    capture(
      await open('author', '/staff/questions?tab=practice', { viewport: { width: 1280, height: 520 } }),
      'Engineering Mathematics',
    ),

  'images/roster': async (open) =>
    capture(await open('teacher', BATCH, { viewport: { width: 1280, height: 620 } }), 'students in all'),

  async 'images/schedule-class'(open) {
    const page = await open('teacher', `${BATCH}?tab=classes`, { viewport: { width: 1280, height: 900 } });
    await button(page, 'Schedule a class').click();
    await dialog(page).getByLabel('Title').fill('Previous papers');
    await dialog(page)
      .getByLabel('Starts (IST)')
      .fill(`${istDay(Date.now() + DAY)}T19:30`);
    await dialog(page).getByLabel('Repeat weekly').check();
    return capture(dialog(page), 'classes, from');
  },

  'images/today': async (open) =>
    capture(await open('member', '/', { viewport: { width: 360, height: 640 } }), 'Live now'),

  async 'images/regrade'(open) {
    const page = await open('author', QUIZ);
    await button(page, 'Regrade').click();
    await dialog(page).getByLabel('Drop a question').selectOption({ index: 1 });
    return capture(page, 'neither in the marks');
  },

  async 'images/import-questions'(open) {
    const page = await open('author', QUIZ);
    await chooseFile(button(page, 'Import'), 'weekly-test.txt', PAPER);
    return capture(page, 'What students will see');
  },

  async 'images/publish'(open) {
    const page = await open('author', QUIZ);
    await chooseFile(button(page, 'Import'), 'weekly-test.txt', PAPER);
    await button(dialog(page), 'Import').click();
    await dialog(page).waitFor({ state: 'detached' });
    await page.goto(COURSE);
    await button(page, 'Publish').click();
    return capture(page, 'Publish the course');
  },
};
