import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findCourse } from '#functions/content/catalog/index';
import { findAuditEntries } from '#functions/platform/audit';
import { hasFile } from '#functions/platform/files';
import { DAY, istMonth } from '#shared/time';
import { newCloud } from '#test/cloud';
import {
  addressesIn,
  freshName,
  hlsFolder,
  importInto,
  openItem,
  outlineOf,
  pdf,
  picture,
  writeFiles,
} from '#test/course-files';
import { storeFile } from '#test/courses';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const table = (...rows) => ['chapter,title,file,youtube_id', ...rows].join('\n');
const [INTRO, SETS, TREES] = ['Basics,Intro,intro,', 'Basics,Sets,,aaaaaaaaaaa', 'Graphs,Trees,trees,'];

async function courseFolder(name = freshName()) {
  return writeFiles({
    'course.yaml': `name: ${name}
stream: computer science
description: About sets.
poster: art/cover.png
instructors:
  - { name: Test Teacher, photo: art/cover.png }
chapters:
  - { name: basics, notes: notes.pdf, slides: slides.pdf }
  - { name: Graphs, paid: yes, notes: notes.pdf }`,
    'lectures.csv': table(INTRO, SETS, TREES),
    'art/cover.png': await picture('red'),
    'intro.png': await picture('blue'),
    'intro.hi.srt': '1\n00:00:01,000 --> 00:00:02,000\nनमस्ते\n',
    'notes.pdf': await pdf(3),
    'slides.pdf': await pdf(2),
    ...hlsFolder('intro'),
    ...hlsFolder('trees'),
  });
}

const loneTable = (name = 'lectures.csv') => join(writeFiles({ [name]: table(SETS) }), name);
const stored = (id) => cloud.run(() => findCourse(id));
const poster = (id, size = 480) => fetch(`${cloud.url}/poster/${id}.${size}.jpeg`);
const bytesOf = async (reply) => Buffer.from(await (await reply).arrayBuffer());

async function itemsIn(id) {
  const { chapters } = await outlineOf(cloud, id);
  return chapters.flatMap(({ items }) => items.map((item) => `${item.id.slice(id.length)} ${item.name}`));
}

async function daysLater(days) {
  cloud.clock.advance(days * DAY);
  await cloud.settle();
}

describe('a course folder', () => {
  it('is published with its files, pictures and audit entry', async () => {
    const { courseId: id, outcome } = await importInto(cloud, await courseFolder());
    const course = await outlineOf(cloud, id);

    expect(outcome).toBe('created');
    expect(course).toMatchObject({
      stream: { id: 'cs' },
      description: 'About sets.',
      instructors: [{ name: 'Test Teacher' }],
    });
    expect(course.chapters.map(({ items }) => items)).toMatchObject([
      [
        { id: `${id}_1_1`, paid: false, durationSeconds: 10 },
        { id: `${id}_1_2`, name: 'Sets' },
        { id: `${id}_1_n`, name: 'Basics', pages: 3, paid: false },
        { id: `${id}_1_p`, pages: 2 },
      ],
      [
        { id: `${id}_2_1`, paid: true },
        { id: `${id}_2_n`, paid: true },
      ],
    ]);
    expect(await sharp(await bytesOf(poster(`${id}_1_1`, 960))).metadata()).toMatchObject({
      format: 'jpeg',
      width: 960,
      height: 540,
    });
    expect((await fetch(cloud.url + course.instructors[0].photo)).status).toBe(200);
    expect((await (await openItem(cloud, `${id}_1_n`)).get()).headers.get('content-type')).toBe(
      'application/pdf',
    );
    const { items } = await cloud.run(() => findAuditEntries(istMonth(cloud.clock.now())));
    expect(items).toContainEqual(expect.objectContaining({ action: 'course.import', subject: id }));
  });

  it('serves HLS with odd file names, and SRT as WebVTT', async () => {
    const { courseId } = await importInto(cloud, await courseFolder());
    const { get, captions } = await openItem(cloud, `${courseId}_1_1`);
    const [rendition] = addressesIn(await (await get()).text());
    const segment = await get(addressesIn(await (await get(rendition)).text())[0]);

    expect(await segment.text()).toBe('intro');
    expect(segment.headers.get('content-type')).toBe('video/mp2t');
    expect(segment.headers.get('cache-control')).toMatch(/immutable/);
    expect(captions).toMatchObject([{ language: 'hi' }]);
    expect(await (await get(captions[0].url)).text()).toBe('WEBVTT\n\n00:00:01.000 --> 00:00:02.000\nनमस्ते\n');
  });

  it('has every fault reported with its file and line', async () => {
    const folder = writeFiles(
      {
        'course.yaml':
          'name: Faulty\nposter: notes.pdf\nchapters:\n  - name: Basics\n    slides: deck.pptx\n    notes: intro.png\n  - name: Grpahs\n    paid: yes',
        'lectures.csv': table(
          INTRO,
          'Basics,,,aaaaaaaaaaa',
          'Basics,Gone,gone.mp4,',
          'Basics,Linked,link.mp4,',
        ),
        'intro.hi.srt': '1\n00:00:05,000 --> 00:00:02,000\nx',
      },
      await courseFolder(),
    );
    symlinkSync(loneTable(), join(folder, 'link.mp4'));
    const { outcome, problems } = await importInto(cloud, folder);

    expect(outcome).toBe('refused');
    expect(problems.map(({ file, line, message }) => `${file}:${line} ${message}`)).toEqual(
      [
        /^course.yaml:2 .*not a whole JPEG/,
        /^course.yaml:5 .*PowerPoint.*Export it as PDF/,
        /^course.yaml:6 .*not a PDF/,
        /^course.yaml:7 .*"Grpahs"/,
        /^intro.hi.srt:2 .*before it starts/,
        /^lectures.csv:3 .*title is empty/,
        /^lectures.csv:4 .*no file "gone.mp4"/,
        /^lectures.csv:5 .*leads out of the course folder/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it.each([
    ['course.yaml', 'name: A\ndescripton: B', 2, /"descripton" is not a setting/],
    ['course.yaml', 'name: A\nstatus: soon', 2, /complete or ongoing/],
    ['course.yaml', 'name: A\nname: B', 2, /set twice/],
    ['course.yaml', 'name: A\ndescription: Sets: a start', 2, /not valid YAML/],
    ['intro/master.m3u8', '#EXTM3U\n#EXT-X-MEDIA:TYPE=AUDIO,URI="a.m3u8"', 2, /play in silence/],
    ['intro/low res/list.m3u8', '#EXTM3U\n#EXTINF:1,\na.ts', 2, /live or unfinished/],
    ['intro/low res/list.m3u8', '#EXTM3U\n#EXTINF:1,\na.ts\n#EXT-X-ENDLIST', 2, /no file/],
    ['intro/low res/list.m3u8', '#EXTM3U\n#EXTINF:1,\n../../../a.ts\n#EXT-X-ENDLIST', 2, /outside/],
  ])('is refused when %s holds %j', async (file, text, line, cause) => {
    const { problems } = await importInto(cloud, writeFiles({ [file]: text }, await courseFolder()));
    expect(problems).toMatchObject([{ line, message: expect.stringMatching(cause) }]);
  });

  it('is left unpublished by a dry run', async () => {
    const report = await importInto(cloud, await courseFolder(), { dryRun: true });
    expect(report).toMatchObject({ outcome: 'created', lectureCount: 3 });
    expect(await stored(report.courseId)).toBeUndefined();
  });
});

describe('importing again', () => {
  it('changes and uploads nothing if the files are the same', async () => {
    const folder = await courseFolder();
    const { courseId } = await importInto(cloud, folder);
    const before = await stored(courseId);

    expect(await importInto(cloud, folder, { wrap: () => ({}) })).toMatchObject({
      outcome: 'unchanged',
      courseId,
    });
    expect(await stored(courseId)).toEqual(before);
  });

  it('keeps ids and dates through reordering, moving, retitling, removal and return', async () => {
    const folder = await courseFolder();
    const { courseId } = await importInto(cloud, folder);
    const [{ publishedAt }] = (await stored(courseId)).chapters[0].items;
    const change = (...rows) => importInto(cloud, writeFiles({ 'lectures.csv': table(...rows) }, folder));

    expect(await change(TREES, 'Graphs,Welcome,intro,', 'Basics,New,,bbbbbbbbbbb')).toMatchObject({
      added: [{ id: `${courseId}_1_3` }],
      removed: [{ id: `${courseId}_1_2` }],
    });
    await change('Graphs,Welcome,intro,', TREES, SETS);
    expect(await itemsIn(courseId)).toEqual([
      '_1_1 Welcome',
      '_2_1 Trees',
      '_2_n Graphs',
      '_1_2 Sets',
      '_1_n Basics',
      '_1_p Basics',
    ]);
    expect((await stored(courseId)).chapters[0].items[0].publishedAt).toBe(publishedAt);
  });

  it('gives the parts of one video their start times, and keeps their ids', async () => {
    const course = freshName();
    const part = (title, start) => `Basics,${title},,youtu.be/aaaaaaaaaaa?t=${start}`;
    const importParts = (...rows) =>
      importInto(cloud, join(writeFiles({ 'parts.csv': table(...rows) }), 'parts.csv'), { course });
    const { courseId: id } = await importParts(part('One', 0), part('Two', 0));

    await importParts(part('Two', '10m'), part('One', 0));

    expect(await itemsIn(id)).toEqual(['_1_2 Two', '_1_1 One']);
    const opened = await cloud.visitor.post(`/api/learning/items/${id}_1_2/open`);
    expect(opened.body).toMatchObject({ youtubeId: 'aaaaaaaaaaa', startSeconds: 600, positionSeconds: 0 });
    expect((await outlineOf(cloud, id)).chapters[0].items[0].startSeconds).toBe(600);
  });

  it('from the table alone keeps the notes and the description', async () => {
    const [course, stream] = [freshName(), 'CS'];
    const folder = await courseFolder(course);
    const { courseId } = await importInto(cloud, folder);
    await importInto(cloud, join(folder, 'lectures.csv'), { course, stream });

    expect(await itemsIn(courseId)).toContain('_1_n Basics');
    expect((await outlineOf(cloud, courseId)).description).toBe('About sets.');
  });

  it('from the table alone leaves a paid chapter paid', async () => {
    const course = freshName();
    const folder = await courseFolder(course);
    const { courseId } = await importInto(cloud, folder);
    writeFiles({ 'lectures.csv': table(INTRO, SETS, TREES, 'Graphs,Paths,,ccccccccccc') }, folder);
    await importInto(cloud, join(folder, 'lectures.csv'), { course });

    const { chapters } = await outlineOf(cloud, courseId);
    expect(chapters.map(({ items }) => items.map(({ paid }) => paid))).toEqual([
      [false, false, false, false],
      [true, true, true],
    ]);
  });

  it('renames a course that gives its id, but does not overwrite a stranger', async () => {
    const folder = await courseFolder();
    const { courseId } = await importInto(cloud, folder);
    const files = { 'course.yaml': `id: ${courseId}\nname: ${freshName()}` };
    const stranger = writeFiles({ ...files, 'lectures.csv': table('Other,Other,,ccccccccccc') });

    expect((await importInto(cloud, stranger)).problems[0].message).toMatch(/nothing in common/);
    expect(await importInto(cloud, writeFiles(files, folder))).toMatchObject({
      outcome: 'updated',
      courseId,
    });
  });

  it('removes a dropped poster at once, and replaced files a day later', async () => {
    const folder = await courseFolder();
    const { courseId } = await importInto(cloud, folder);
    const videoKey = async () => (await stored(courseId)).chapters[0].items[0].source.key;
    const old = await videoKey();
    rmSync(join(folder, 'intro.png'));
    await importInto(cloud, writeFiles(hlsFolder('intro', 'recorded again'), folder));
    const present = async () =>
      Promise.all([old, await videoKey()].map((key) => cloud.run(() => hasFile(key))));

    expect((await poster(`${courseId}_1_1`)).status).toBe(403);
    expect(await present()).toEqual([true, true]);
    await daysLater(1);
    expect(await present()).toEqual([false, true]);
    expect((await poster(courseId)).status).toBe(200);
  });

  it('gives each poster an address at which a cache can find no other picture', async () => {
    const folder = await courseFolder();
    const { courseId } = await importInto(cloud, folder);
    const address = async () => cloud.url + (await outlineOf(cloud, courseId)).poster;
    const [oldAddress, red] = [await address(), await bytesOf(poster(courseId))];
    await cloud.settle();
    await importInto(cloud, writeFiles({ 'art/cover.png': await picture('green') }, folder));
    const green = await bytesOf(poster(courseId));
    expect(await bytesOf(fetch(oldAddress))).toEqual(red);

    // As it is between the publication and the copy that follows it.
    await storeFile(cloud, `poster/${courseId}.480.jpeg`, red);
    expect(await bytesOf(fetch(await address()))).toEqual(green);

    await daysLater(1);
    const { notifications: news } = (await cloud.visitor.get('/api/public/news')).body;
    const { image } = news.find((each) => each.image?.includes(courseId));
    expect((await fetch(cloud.url + image)).status).toBe(200);
  });

  it('shows nothing of an import that breaks off, not even a poster', async () => {
    const folder = await courseFolder();
    const { courseId } = await importInto(cloud, folder);
    const shown = async () => [
      await stored(courseId),
      await bytesOf(poster(courseId)),
      await bytesOf(poster(`${courseId}_1_1`)),
    ];
    const before = await shown();
    writeFiles({ 'art/cover.png': await picture('green'), 'intro.png': await picture('white') }, folder);
    const failing = (source) => ({
      ...source,
      open: (path) => source.open(path === 'intro.png' ? 'gone' : path),
    });

    await expect(importInto(cloud, folder, { wrap: failing })).rejects.toThrow('ENOENT');
    await daysLater(1);
    expect(await shown()).toEqual(before);
    await importInto(cloud, folder);
    expect(await bytesOf(poster(courseId))).not.toEqual(before[1]);
  });
});

describe('a lone table', () => {
  it('is named after its file and goes to Others', async () => {
    expect(await importInto(cloud, loneTable('linear_algebra-lectures.csv'))).toMatchObject({
      name: 'Linear Algebra',
      stream: { id: 'ot', name: 'Others' },
    });
  });

  it('gives a new stream a code that is free', async () => {
    const { stream } = await importInto(cloud, loneTable(), {
      course: freshName(),
      stream: 'Civil Services',
    });
    expect(stream).toEqual({ id: 'ci', name: 'Civil Services' });
  });
});

describe('imports at the same time', () => {
  it('take different numbers and stream codes', async () => {
    const streams = ['Marine Biology', 'Marine Biology', 'Modern Biology', 'Modern Biology'];
    const reports = await Promise.all(
      streams.map((stream) => importInto(cloud, loneTable(), { course: freshName(), stream })),
    );

    for (const [at, { courseId, name }] of reports.entries()) {
      expect(await outlineOf(cloud, courseId)).toMatchObject({ name, stream: { name: streams[at] } });
    }
    expect(new Set(reports.map(({ stream }) => stream.id)).size).toBe(2);
  });

  it('of one course make it once', async () => {
    const folder = await courseFolder();
    const reports = await Promise.all([1, 2, 3].map(() => importInto(cloud, folder)));

    expect(reports.map(({ outcome }) => outcome).toSorted((a, b) => a.localeCompare(b))).toEqual([
      'created',
      'unchanged',
      'unchanged',
    ]);
    expect(new Set(reports.map(({ courseId }) => courseId)).size).toBe(1);
  });
});
