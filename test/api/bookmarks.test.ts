import { beforeAll, expect, it } from 'vitest';
import { replaceBookmarks } from '#functions/learning/items/bookmark-store';
import { transact } from '#functions/platform/table/index';
import { sharedCloud } from '#test/cloud';
import { publishSample } from '#test/courses';

const PATH = '/api/learning/bookmarks';

let cloud, ids;
beforeAll(async () => {
  cloud = await sharedCloud();
  ids = (await publishSample(cloud)).chapters.flatMap(({ items }) => items.map(({ id }) => id));
});

it('lists each bookmark once, newest first, paid or not', async () => {
  const user = await cloud.newUser();
  for (const id of [ids[0], ids[1], ids[4], ids[0]]) await user.put(`${PATH}/${id}`);
  await user.delete(`${PATH}/${ids[1]}`);

  expect((await user.delete(`${PATH}/${ids[1]}`)).status).toBe(200);
  expect((await user.put(`${PATH}/zz999_1_1`)).status).toBe(404);
  expect((await user.get(PATH)).body.ids).toEqual([ids[4], ids[0]]);
});

it('holds 500 at most, also when several are added at once', async () => {
  const user = await cloud.newUser();
  const earlier = Array.from({ length: 497 }, (_, n) => `zz999_1_${n}`);
  await cloud.run(() => transact([replaceBookmarks(user.id, { ids: [] }, earlier)]));
  const replies = await Promise.all(ids.map((id) => user.put(`${PATH}/${id}`)));

  expect(replies.flatMap(({ body }) => body.error?.code ?? [])).toEqual([
    'too_many_bookmarks',
    'too_many_bookmarks',
  ]);
  expect((await user.get(PATH)).body.ids).toHaveLength(500);
});
