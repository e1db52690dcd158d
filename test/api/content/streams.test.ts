import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MAX_STREAMS } from '#shared/content/authoring/limits';
import { newCloud } from '#test/cloud';
import { freshName, importInto, outlineOf, writeFiles } from '#test/course-files';
import { newAuthor, succeeded } from '#test/studio';
import { catalogOf, codeOf, namesIn, rename } from './calls';

let cloud, author, other;
beforeAll(async () => {
  cloud = await newCloud();
  [author, other] = [await newAuthor(cloud), await newAuthor(cloud)];
});
afterAll(() => cloud.stop());

describe('streams', () => {
  it('are made, renamed, reordered with their courses, and removed once empty', async () => {
    const made = [await author.newCourse('Civil Works'), await author.newCourse('civil works')];
    for (const { id } of [...made, await author.newCourse('Others')]) await author.publish(id);
    await rename(author, `${made[0].id}_1_1`, 'One', 'Unpublished');
    const { id: spare } = (await author.send('POST', '/streams', { name: 'Spare' })).body;
    const was = (await author.send('GET', '/streams')).body.streams.map(({ id }) => id);

    await author.send('PUT', '/streams/cw', { name: 'Civil', was: 'Civil Works' });
    await author.send('PUT', '/stream-order', { was, ids: ['cw', 'ot', spare] });
    await author.send('PUT', '/streams/cw/order', { was: ['cw01', 'cw02'], ids: ['cw02', 'cw01'] });

    expect((await catalogOf(cloud)).map(({ name }) => name)).toEqual(['Civil', 'Others']);
    expect((await catalogOf(cloud))[0].courses.map(({ id }) => id)).toEqual(['cw02', 'cw01']);
    expect(namesIn(await outlineOf(cloud, 'cw01'))).toEqual([['One', 'Two']]);
    expect((await author.course('cw01')).changes).toHaveLength(1);
    expect(await codeOf(other.send('PUT', '/streams/cw', { name: 'X', was: 'Civil Works' }))).toBe(
      'edit_conflict',
    );
    expect(await codeOf(other.send('PUT', '/stream-order', { was, ids: [spare, 'ot', 'cw'] }))).toBe(
      'edit_conflict',
    );
    expect(await codeOf(author.send('DELETE', '/streams/cw'))).toBe('refused');
    expect((await author.send('DELETE', `/streams/${spare}`)).status).toBe(200);
  });

  it('stop at the number that can be reordered, in the studio and in an import alike', async () => {
    const count = async () => (await author.send('GET', '/streams')).body.streams.length;
    for (let made = await count(); made < MAX_STREAMS; made++)
      succeeded(await author.send('POST', '/streams', { name: `Stream ${made}` }));
    const folder = writeFiles({ 'lectures.csv': 'chapter,title,url\nBasics,One,aaaaaaaaaaa' });
    const importTo = (stream) => importInto(cloud, folder, { course: freshName(), stream });
    const message = `An academy has at most ${MAX_STREAMS} streams. Use one of those that exist.`;

    const { error } = (await author.send('POST', '/streams', { name: 'One more' })).body;
    expect(error).toEqual({ code: 'refused', message });
    expect((await importTo('One more')).problems).toEqual([{ message }]);
    expect((await importTo(`Stream ${MAX_STREAMS - 1}`)).outcome).toBe('created');
    expect(await count()).toBe(MAX_STREAMS);
  });
});
