import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { deleteFilesUnder } from '#functions/platform/files';
import { newCloud } from '#test/cloud';
import { publishSample, republish, storeFile } from '#test/courses';

const NAMES = [
  'C',
  'C++',
  'C# basics',
  'A demonstration',
  'Cache',
  'Caches',
  'Bus',
  'Buses',
  'Flip-flop',
  'Flipflop',
  'Flip flop',
  'द्विआधारी संख्याएँ',
  'ज़ेनर डायोड',
];

const CAPTIONS = `WEBVTT

00:00:01.000 --> 00:00:04.000
Welcome back.

00:12:34.500 --> 00:12:37.000
<v Teacher>The quick multiplexer chooses one of its many inputs

00:12:37.000 --> 00:12:40.000
and passes it on when x &lt; 3, whatever the others do.
`;

let cloud, course;

beforeAll(async () => {
  cloud = await newCloud();
  await storeFile(cloud, 'media/captions.vtt', CAPTIONS);
  course = await publishSample(cloud, (sample) => {
    const [free, paid] = sample.chapters;
    const captions = [{ language: 'en', key: 'media/captions.vtt' }];
    for (const { items } of [free, paid]) items[0].captions = captions;
    free.items.push(
      ...NAMES.map((name, place) => ({ ...free.items[1], id: `${free.id}_${20 + place}`, name })),
    );
    return sample;
  });
  await cloud.functions.idle();
});
afterAll(() => cloud.stop());

const ask = async (input, path = '') =>
  (await cloud.visitor.get(`/api/public/search${path}?${new URLSearchParams(input).toString()}`)).body;
const namesFor = async (q) => (await ask({ q })).results.map(({ name }) => name).toSorted();

it.each([
  ['demo', ['A demonstration']],
  ['demonstartion', ['A demonstration']],
  ...['cache', 'caches'].map((q) => [q, ['Cache', 'Caches']]),
  ['buses', ['Bus', 'Buses']],
  ['c', ['C']],
  ['C++', ['C++']],
  ['cpp', ['C++']],
  ['c#', ['C# basics']],
  ...['flip flop', 'flip-flop', 'flipflop', 'FLIP FLOPS'].map((q) => [
    q,
    ['Flip flop', 'Flip-flop', 'Flipflop'],
  ]),
  ['संख्याएं', ['द्विआधारी संख्याएँ']],
  ['संख्या', ['द्विआधारी संख्याएँ']],
  ['जेनर', ['ज़ेनर डायोड']],
  ...['', '  ', '*', '__proto__', 'constructor', '<img src=x>', '.*(['].map((q) => [q, []]),
])('finds for %j: %j', async (q, names) => {
  expect(await namesFor(q)).toEqual(names);
});

it("finds a word by the operator's synonyms for it, once they are saved", async () => {
  const author = await cloud.newUser({ roles: ['author'] });
  expect(await namesFor('bistable')).toEqual([]);
  await author.put('/api/staff/site/search', {
    synonyms: ['Bistable, flip flop', 'fast memory, cache'],
    revision: 0,
  });
  await cloud.functions.idle();

  expect(await namesFor('bistables')).toEqual(['Flip flop', 'Flip-flop', 'Flipflop']);
  expect(await namesFor('Fast Memory')).toEqual(['Cache', 'Caches']);
});

it('suggests names from two characters on', async () => {
  expect(await ask({ q: 'de' }, '/suggestions')).toEqual({ suggestions: ['A demonstration'] });
  expect(await ask({ q: 'd' }, '/suggestions')).toEqual({ suggestions: [] });
});

describe('a word that is only spoken', () => {
  it('gives its whole sentence, and opens the lecture at that second', async () => {
    const free = (await ask({ q: 'multiplexers' })).results.find(({ paid }) => !paid);

    expect(free.path).toMatch(/#t=754$/);
    expect(free.moment).toEqual({
      seconds: 754,
      text: 'The quick multiplexer chooses one of its many inputs and passes it on when x < 3, whatever the others do.',
      words: ['multiplexer'],
    });
  });

  it('is quoted from a paid lecture only to a student who can open it', async () => {
    const paidIn = ({ results }) => results.find(({ paid }) => paid);
    const askAs = async (fuelDays) =>
      (await (await cloud.newUser({ fuelDays })).get('/api/search?q=passes')).body;

    for (const body of [await ask({ q: 'passes' }), await askAs()]) {
      expect(paidIn(body).isSpoken).toBe(true);
      expect(JSON.stringify(paidIn(body))).not.toMatch(/passes|754|media\//);
    }
    expect(paidIn(await askAs(1)).moment).toMatchObject({
      seconds: 754,
      text: expect.stringContaining('passes it on'),
    });
  });
});

it('filters by kind and by course, and pages', async () => {
  const others = await Promise.all([publishSample(cloud), publishSample(cloud), publishSample(cloud)]);
  await cloud.functions.idle();
  const lectures = 4 * 4 + NAMES.length;
  const first = await ask({ q: 'lecture', kind: 'lecture' });
  const second = await ask({ q: 'lecture', kind: 'lecture', cursor: first.cursor });

  expect([first.total, first.results.length, second.results.length, second.cursor]).toEqual([
    lectures,
    20,
    lectures - 20,
    undefined,
  ]);
  expect((await ask({ q: 'chapter', kind: 'notes', courseId: others[0].id })).results).toMatchObject([
    { id: `${others[0].id}_1_n` },
  ]);
});

it('forgets what a publication removes, and is rebuilt if its file is lost', async () => {
  course.chapters[0].items = course.chapters[0].items.filter(({ name }) => name !== 'C++');
  await cloud.run(() => deleteFilesUnder('search/'));
  await republish(cloud, course);
  await cloud.functions.idle();
  expect([await namesFor('c++'), await namesFor('c')]).toEqual([[], ['C']]);

  course.chapters[0].items.find(({ name }) => name === 'C').name = 'Rust';
  await republish(cloud, { ...course, revision: 2 });
  await cloud.functions.idle();
  expect([await namesFor('c'), await namesFor('rust')]).toEqual([[], ['Rust']]);
});
