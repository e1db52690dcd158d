import { afterAll, beforeAll, expect, it } from 'vitest';
import { listExtraPagePaths } from '#functions/discovery/site/index';
import { DEFAULT_HOME } from '#shared/discovery/site/home-layout';
import { newCloud } from '#test/cloud';
import { messageOf, succeeded } from '#test/studio';
import { advanceTo, importTest, windowFrom } from '#test/tests';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await cloud.newUser({ roles: ['author'] });
});
afterAll(() => cloud.stop());

const read = async (path) => (await cloud.visitor.get(`/api/public/${path}`)).body;

it('publishes only the sections that are shown and have something in them', async () => {
  expect((await read('site/settings')).home).toBeUndefined();
  const faq = (id, more) => ({
    id,
    kind: 'faq',
    title: id,
    items: [{ question: 'Q', answer: '*A*' }],
    ...more,
  });
  const sections = [
    faq('shown'),
    faq('secret', { isHidden: true }),
    faq('empty', { items: [] }),
    ...DEFAULT_HOME,
  ];
  const save = (list) => author.put('/api/staff/site/home', { sections: list, revision: 0 });
  expect(await messageOf(save(sections.slice(0, -1)))).toMatch(/each standard section/);
  succeeded(await save(sections));
  expect((await save(sections)).body.error.code).toBe('edited_meanwhile');
  expect((await read('site/settings')).home).toEqual([{ id: 'shown', kind: 'faq' }, ...DEFAULT_HOME]);
  expect((await read('site/home')).sections).toEqual([
    faq('shown', { items: [{ question: 'Q', html: '<p><em>A</em></p>\n' }] }),
  ]);
});

it('follows a page to its new address, and hides the link to one that is removed', async () => {
  let revision = 0;
  async function save(id, page) {
    const reply = await author.put(`/api/staff/site/pages/${id}`, {
      text: '# A\nR&D **fees**',
      revision,
      ...page,
    });
    revision = reply.body.revision ?? revision;
    return reply;
  }
  const linked = async () => (await read('site/settings')).menu.links.map(({ to }) => to);
  await save('a', { title: 'Our Fees' });
  const links = [{ label: 'Fees', to: '/pages/our-fees#top', places: ['header'] }];
  succeeded(await author.put('/api/staff/site/menu', { links, whatsApp: '98765 43210', revision: 0 }));
  await save('a', { title: 'Our Fees', slug: '/pages/शुल्क' });
  const path = `/pages/${encodeURIComponent('शुल्क')}`;
  expect(await read('site/pages/Our-Fees')).toMatchObject({ path, description: 'R&D fees' });
  expect([await linked(), await cloud.run(listExtraPagePaths)]).toEqual([[`${path}#top`], [path]]);
  expect(await messageOf(save('b', { title: 'शुल्क' }))).toMatch(/Another page is at/);

  await save('b', { title: 'Our fees' });
  expect((await read('site/pages/our-fees')).path).toBe('/pages/our-fees');
  expect(await linked()).toEqual([`${path}#top`]);
  succeeded(await author.send('DELETE', '/api/staff/site/pages/a'));
  expect((await read(`site${path}`)).error.code).toBe('not_found');
  expect((await read('site/settings')).menu).toEqual({ links: [], whatsApp: 'https://wa.me/919876543210' });
});

it('lists a scheduled test as upcoming until it closes, and never among quizzes and notes', async () => {
  await importTest(cloud);
  const { testId, opensAt, closesAt } = await importTest(cloud, windowFrom(cloud));
  const upcoming = async () => (await read('upcoming-tests')).tests.map(({ id, phase }) => [id, phase]);
  expect([await upcoming(), (await read('materials')).items]).toEqual([[[testId, 'upcoming']], []]);
  await advanceTo(cloud, opensAt);
  expect(await upcoming()).toEqual([[testId, 'open']]);
  await advanceTo(cloud, closesAt);
  expect(await upcoming()).toEqual([]);
});
