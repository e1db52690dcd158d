import sharp from 'sharp';
import { expect, it } from 'vitest';
import { button, heading, link, see, withBrowser } from '#test/browser';
import { adminOpener, readPublic, send, tab } from '#test/console-steps';
import { withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';

const cloud = withDemoCloud();
const openTab = withBrowser();
const openAsAdmin = adminOpener(cloud, openTab);

it('edits the faculty, books, FAQ, about, careers and legal pages', async () => {
  const buffer = await sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const page = await openAsAdmin('/staff/site');
  await send(page, 'Add a teacher', { Name: 'Nila Fictional' }, async (form) => {
    await form.locator('input[type=file]').setInputFiles({ name: 'nila.png', mimeType: 'image/png', buffer });
    await see(form.getByAltText('Photo'));
    await checkScreen(page, 'site-teacher');
  });
  expect((await fetch(cloud.url + (await readPublic(cloud, 'faculty/nila-fictional')).photo)).status).toBe(
    200,
  );
  await send(page, 'Remove: Kabir Sen (fictional)');
  expect((await readPublic(cloud, 'courses/ot01')).instructors).toEqual([]);

  await tab(page, 'Books');
  const book = {
    Title: 'A Book',
    Author: 'An Author',
    'Where to get it (optional)': 'shop',
    'Rating out of 5 (optional)': '4.0',
  };
  await send(page, 'Add a book', book, async (form) => {
    await button(form, 'Save').click();
    await see(form.getByText('Use an address that starts with https://'));
    await form.getByLabel('Where to get it').fill('https://example.com/book');
  });
  await button(page.getByRole('article', { name: 'A Book' }), 'More').click();
  await page.getByRole('menuitem', { name: 'Move up' }).click();
  await expect
    .poll(async () => (await readPublic(cloud, 'site/books')).books.at(-2))
    .toMatchObject({ name: 'A Book', rating: 4 });
  await checkScreen(page, 'site-books');

  await tab(page, 'FAQ');
  const colleague = await cloud.newUser({ roles: ['author'] });
  const theirs = { topic: 'coins', question: 'Whose is this?', answer: 'Theirs' };
  const mine = { Answer: '**Thirty** days. [Ask us](/support) <b>' };
  await send(page, 'Edit: How long is a month?', mine, async (form) => {
    const { faq } = (await colleague.get('/api/staff/site')).body;
    await colleague.put('/api/staff/site/faq', { entries: [theirs, ...faq.entries], revision: faq.revision });
    await button(form, 'Save').click();
    await see(form.getByText('Someone else saved a change here first.'));
    await checkScreen(page, 'site-conflict');
  });
  const { entries } = (await colleague.get('/api/staff/site')).body.faq;
  expect([entries[0], entries.filter(({ question }) => question === 'How long is a month?').length]).toEqual([
    theirs,
    1,
  ]);
  const shop = await openTab(cloud.url);
  await shop.goto('/fuel');
  await button(shop, 'How long is a month?').click();
  await see(link(shop, 'Ask us'));
  await see(shop.getByText('Thirty days. Ask us <b>'));
  await tab(page, 'Search');
  await page.getByLabel('Synonyms').fill('bistable, flip flop\n');
  await button(page, 'Save').click();
  await expect.poll(async () => (await readPublic(cloud, 'search?q=bistable')).total).toBeGreaterThan(0);
  await checkScreen(page, 'site-synonyms');
  await tab(page, 'Careers');
  await send(page, 'Edit: Video editor', { 'Link to apply at (optional)': 'https://example.com/' }, (form) =>
    form.getByRole('switch').check(),
  );
  expect((await readPublic(cloud, 'site/careers')).roles.filter(({ enabled }) => enabled)).toHaveLength(2);

  await tab(page, 'About');
  await page.getByLabel('Mission').fill('Mine');
  await colleague.put('/api/staff/site/about', { mission: 'Theirs', views: 7, revision: 0 });
  await button(page, 'Save').click();
  await see(page.getByText('Someone else saved a change here first.'));
  await tab(page, 'Legal');
  await button(page.getByRole('dialog', { name: 'Leave without saving?' }), 'No').click();
  await button(page, 'Save').click();
  await expect.poll(() => readPublic(cloud, 'site/about')).toMatchObject({ mission: 'Mine', views: 7 });
  await button(page, 'Save').and(page.locator(':not([data-loading])')).waitFor();

  await tab(page, 'Legal');
  await see(page.getByText('Not confirmed', { exact: true }));
  await checkScreen(page, 'site-legal');
  await send(page, 'Add a section', { Heading: 'Exams', Text: 'One.\nTwo.' });
  await page.getByText('Not confirmed', { exact: true }).waitFor({ state: 'detached' });
  await page.goto('/terms-of-use');
  await see(heading(page, '10. Exams'));
});
