import { afterAll, beforeAll, expect, it } from 'vitest';
import { audit } from '#functions/platform/audit';
import { transact } from '#functions/platform/table/index';
import { AUDIT_ACTIONS } from '#shared/admin/dashboard/audit';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';
import { newAuthor } from '#test/studio';

let cloud, admin;
beforeAll(async () => {
  cloud = await newCloud();
  admin = await cloud.newUser({ name: 'Meera', roles: ['admin'] });
});
afterAll(() => cloud.stop());

const search = async (q, reader = admin) =>
  (await reader.get(`/api/staff/audit?${new URLSearchParams({ q }).toString()}`)).body.items;
const said = ({ sentence }) => sentence.map(({ text }) => text).join('');
const linksOf = ({ sentence }) => sentence.flatMap(({ path }) => path ?? []);

it('says who did what to whom, and finds it by either name in any spelling, behind newer entries', async () => {
  const student = await cloud.newUser({ name: 'Zoë Fernandes' });
  await admin.put(`/api/staff/people/${student.id}/suspension`, {
    suspended: true,
    reason: 'Shared a login',
  });
  cloud.clock.advance(1000);
  const later = { actor: 'cli', action: 'plans.save', subject: 'plans' };
  await cloud.run(() => transact(Array.from({ length: 60 }, () => audit(later))));

  for (const q of ['zoe', 'FERNANDES meera', 'shared', 'person.suspend', student.id])
    expect((await search(q)).map(said), q).toEqual(['Meera suspended Zoë Fernandes']);
  expect(linksOf((await search('zoe'))[0])).toEqual(
    [admin, student].map(({ id }) => `/staff/people?person=${id}`),
  );
  expect(linksOf((await search('zoe', await cloud.newUser({ roles: ['finance'] })))[0])).toEqual([]);
});

it("keeps a removed comment's text, which is in its author's export and no longer on the lecture", async () => {
  const [student, { id, name }] = [await cloud.newUser({ name: 'Ravi' }), await publishSample(cloud)];
  const path = `comments/${id}_1_1`;
  const comment = (await student.post(`/api/${path}`, { text: 'Buy my notes' })).body;
  for (let tries = 0; tries < 2; tries++)
    await admin.put(`/api/staff/${path}/${comment.id}`, { verdict: 'remove' });

  const found = await search('buy my');
  expect(found).toMatchObject([{ quote: 'Buy my notes' }]);
  expect(said(found[0])).toMatch(new RegExp(`^Meera removed a comment by Ravi on “.+” in ${name}$`));
  expect((await student.get(`/api/${path}`)).body.items).toEqual([]);
  expect((await student.get(`/api/${path}/${comment.id}`)).status).toBe(404);
  expect(JSON.stringify((await student.get('/api/privacy/export')).body)).toContain('Buy my notes');
});

it('names a course in the entry of its creation, after it has been deleted', async () => {
  const author = await newAuthor(cloud);
  const created = { name: 'Short-lived', stream: 'Others' };
  const { id } = (await admin.post('/api/staff/studio/courses', created)).body;
  await author.act(id, 'discard');
  expect((await search('created short-lived')).map(said)).toEqual(['Meera created “Short-lived”']);
});

it('has a sentence for every action, even once its subject is gone', async () => {
  const actions = Object.keys(AUDIT_ACTIONS);
  const entry = { actor: 'gone', subject: '2027-03', reason: 'Every action' };
  for (const action of actions) await cloud.run(() => transact([audit({ ...entry, action })]));

  const found = [];
  let cursor = '';
  do {
    const page = (await admin.get(`/api/staff/audit?q=Every+action${cursor && `&cursor=${cursor}`}`)).body;
    found.push(...page.items.map(said));
    ({ cursor } = page);
  } while (cursor);
  expect(found).toHaveLength(actions.length);
  expect(found.filter((text) => !/^An erased account [a-z]+ [^{}]+$/.test(text))).toEqual([]);
});
