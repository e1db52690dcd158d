import { expect, it } from 'vitest';
import { button, heading, link, pathOf, PHONE, see, withBrowser } from '#test/browser';
import { adminOpener, dialog, readPublic, send, tab } from '#test/console-steps';
import { picture } from '#test/course-files';
import { COURSE, withDemoCloud } from '#test/demo';
import { checkScreen, checkScreenAtBothWidths } from '#test/screens';
import { arriveAs } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();
const openAsAdmin = adminOpener(cloud, openTab);

const headings = (scope) => scope.locator('h2').allTextContents();

it('builds a home page, previews it, and shows it only once it is saved', async () => {
  const page = await openAsAdmin('/staff/site?tab=home', { width: PHONE });
  async function addSection(name, fill) {
    await button(page, 'Add a section').click();
    await page.getByRole('menuitem', { name }).click();
    await fill();
    await button(page.getByRole('dialog', { name }), 'Done').click();
  }
  const file = { name: 'a.png', mimeType: 'image/png', buffer: await picture('navy') };
  await addSection('Banners', () =>
    send(
      page,
      'Add a banner',
      { 'What it says': 'New batch', 'Leads to (optional)': '/about' },
      async (form) => {
        await form.locator('input[type=file]').first().setInputFiles(file);
        await see(form.getByAltText('Picture'));
      },
    ),
  );
  await addSection('Results', () =>
    send(page, 'Add a result', { Name: 'Nila (fictional)', Result: 'AIR 12' }),
  );
  await addSection('Testimonials', () =>
    send(page, 'Add a testimonial', { Name: 'Ravi (fictional)', 'What they said': 'Clear.' }),
  );
  await addSection('Upcoming tests', () => see(dialog(page).getByLabel('Heading')));
  await addSection('FAQ', () => send(page, 'Add a question', { Question: 'When?', Answer: '**Soon**' }));
  await addSection('Featured courses', () => dialog(page).getByLabel('Data Structures').check());
  await button(page, 'Move up: Featured courses').click();
  await page.getByRole('switch', { name: 'Show: Faculties' }).uncheck();
  await checkScreenAtBothWidths(page, 'home-editor');

  await button(page, 'Preview').click();
  await see(dialog(page).getByText('AIR 12'));
  await link(dialog(page), 'New batch').click();
  await button(dialog(page), 'Close').click();
  expect((await readPublic(cloud, 'site/settings')).home).toBeUndefined();
  await button(page, 'Save').click();
  await see(page.getByText('Saved', { exact: true }));

  const visitor = await openTab(cloud.url, { width: PHONE });
  expect(await (await visitor.goto('/')).text()).toContain('AIR 12</strong>');
  await expect
    .poll(async () => (await headings(visitor)).slice(-5))
    .toEqual([
      'Our results',
      'What our students say',
      'Upcoming tests',
      'Featured courses',
      'Frequently asked questions',
    ]);
  expect(await headings(visitor)).not.toContain('Faculties');
  expect(await visitor.getByAltText('New batch').getAttribute('fetchpriority')).toBe('high');
  await checkScreenAtBothWidths(visitor, 'own-home');
});

it('adds a page, and fits many links into the header', async () => {
  const page = await openAsAdmin('/staff/site?tab=pages', { width: 1280 });
  await send(page, 'Add a page', { Title: 'Fees', Text: '## Hostel\nSee [us](/about).' }, (form) =>
    see(heading(form, 'Hostel')),
  );
  await tab(page, 'Menus');
  await send(page, 'Add a link', { Label: 'Fees', 'Leads to': '/pages/fees' }, (form) =>
    form.getByLabel('Header').check(),
  );
  await page.getByLabel('WhatsApp (optional)').fill('98765 43210');
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await readPublic(cloud, 'site/settings')).menu.whatsApp)
    .toBe('https://wa.me/919876543210');
  await checkScreen(page, 'site-menus');

  const author = await cloud.newUser({ roles: ['author'] });
  const { menu } = (await author.get('/api/staff/site')).body;
  const more = Array.from({ length: 19 }, (_, at) => ({
    label: `A centre with a very long name, number ${at}`.slice(-40),
    to: 'example.com',
    places: ['header'],
  }));
  await author.put('/api/staff/site/menu', { ...menu, links: [...menu.links, ...more] });
  await author.put('/api/staff/site/pages/' + (await author.get('/api/staff/site/pages')).body.pages[0].id, {
    title: 'Fees',
    slug: 'prices',
    text: 'See [us](/about).',
    revision: 1,
  });

  const visitor = await openTab(cloud.url, { width: 1280 });
  expect((await (await visitor.goto('/pages/fees')).request().redirectedFrom().response()).status()).toBe(
    301,
  );
  await see(heading(visitor, 'Fees'));
  expect(pathOf(visitor)).toBe('/pages/prices');
  await see(link(visitor.getByRole('banner'), 'Fees'));
  await see(link(visitor.getByRole('contentinfo'), 'WhatsApp'));
  await button(visitor, 'More links').click();
  await expect.poll(() => visitor.locator('#links-popup a').count()).toBe(19);
  await checkScreen(visitor, 'own-links');
});

it("edits a sales page, and puts the syllabus first for the course's students", async () => {
  const page = await openAsAdmin('/staff/courses/ec01?tab=sales', { width: PHONE });
  await page.getByLabel('What you will learn').fill('Count in binary\n\nDraw gates\n');
  await button(page, 'Save').click();
  await see(page.getByText('Saved', { exact: true }));
  await checkScreenAtBothWidths(page, 'studio-sales-page');
  await page.getByText('Preview', { exact: true }).click();
  await see(page.getByRole('listitem').getByText('Draw gates'));
  expect((await headings(page)).slice(0, 4)).toEqual([
    'What you will learn',
    'Watch a free lecture',
    'About the course',
    'Course content',
  ]);
  await checkScreenAtBothWidths(page, 'sales-page');

  const [student, own] = [await cloud.newUser(), await openTab(cloud.url)];
  await student.put('/api/learning/items/ec01_1_2/completion');
  await arriveAs(own, student, COURSE);
  await see(heading(own, 'What you will learn'));
  expect((await headings(own))[0]).toBe('Course content');
  expect(await own.getByText(/^(Complete|Draw gates)$/).count()).toBe(0);
});
