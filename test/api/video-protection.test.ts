import { createCipheriv, createDecipheriv } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  ensureVideoKey,
  findCourse,
  findProtectedVideo,
  paidVideosOf,
} from '#functions/content/catalog/index';
import { encryptVideo } from '#functions/content/media/protect/encrypt-video';
import { KEY_LIMITS, protectedVideoOf, videoKeyUrl } from '#shared/content/media/protection';
import { DAY, HOUR } from '#shared/time';
import { cookiesFrom } from '#test/api';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { addressesIn, freshName, hlsFolder, importInto, writeFiles } from '#test/course-files';
import { hasFile, publishSample } from '#test/courses';
import { scratchFolder } from '#test/scratch';
import { CAPTIONS, newAuthor, succeeded } from '#test/studio';

let cloud, student;
beforeAll(async () => {
  cloud = await newCloud();
  student = await cloud.newUser({ fuelDays: 30 });
});
afterAll(() => cloud.stop());

const filesOf = (name, paid, files = hlsFolder('one', 'The first picture')) => ({
  ...files,
  'one.vtt': `WEBVTT\n\n${CAPTIONS.replaceAll(',', '.')}`,
  'course.yaml': `name: ${name}`,
  'lectures.csv': `chapter,title,file,paid,captions,Chapter Marks\nA,One,one,${paid},one.vtt,0:04 Sums`,
});

async function publish(files) {
  const { courseId, problems } = await importInto(cloud, writeFiles(files));
  expect(problems).toEqual([]);
  await cloud.functions.idle();
  return `${courseId}_1_1`;
}

/** Follows the playlists to the segments as a player would, with the cookies of opening the lecture. */
async function open(id, viewer = student) {
  const reply = await viewer.post(`/api/learning/items/${id}/open`);
  const get = (address, headers = {}) =>
    fetch(new URL(address, cloud.url + reply.body.url), {
      headers: { cookie: cookiesFrom(reply), ...headers },
    });
  const bytesOf = async (...request) => Buffer.from(await (await get(...request)).arrayBuffer());
  const rendition = String(await bytesOf(addressesIn(String(await bytesOf('')))[0]));
  const keyUrl = /URI="(.*?)"/.exec(rendition)?.[1];
  const segments = await Promise.all(addressesIn(rendition).map((address) => bytesOf(address)));
  async function decrypted() {
    const key = await bytesOf(keyUrl, { authorization: `Bearer ${viewer.token}` });
    return segments.map((segment, at) => {
      const decipher = createDecipheriv('aes-128-cbc', key, Buffer.from([...Array(15).fill(0), at]));
      return String(Buffer.concat([decipher.update(segment), decipher.final()]));
    });
  }
  return { ...reply.body, get, keyUrl, segments: segments.map(String), decrypted };
}

it('encrypts a lecture that becomes paid, and gives its key only to the current session of someone entitled', async () => {
  const name = freshName();
  const id = await publish(filesOf(name, 'no'));
  const plain = await open(id);
  expect(plain).toMatchObject({
    segments: ['The first picture'],
    chapterMarks: [{ seconds: 4, title: 'Sums' }],
  });

  await publish(filesOf(name, 'yes'));
  const opened = await open(id);
  expect(opened.segments).not.toEqual(plain.segments);
  expect(await opened.decrypted()).toEqual(plain.segments);
  expect(await (await opened.get(opened.captions[0].url)).text()).toContain('Hello there');
  expect((await opened.get(plain.url)).status).toBe(403);
  expect((await student.post(`/api/learning/items/${id}/renew`)).body.url).toBe(opened.url);

  const displaced = await cloud.newUser({ fuelDays: 30 });
  await cloud.newUser({ email: displaced.email });
  const refusals = [
    opened.get(opened.keyUrl),
    displaced.get(opened.keyUrl),
    (await cloud.newUser()).get(opened.keyUrl),
  ];
  expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([401, 401, 403]);

  await publish(filesOf(name, 'no'));
  expect((await open(id, cloud.visitor)).segments).toEqual(plain.segments);
});

it("replaces a folder's own key before the command ends, and exports the folder as it came", async () => {
  const [ownKey, iv] = [Buffer.alloc(16, 7), Buffer.alloc(16)];
  const cipher = createCipheriv('aes-128-cbc', ownKey, iv);
  const folder = writeFiles(
    filesOf(freshName(), 'yes', {
      'one/index.m3u8': '#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1000\nlist.m3u8\n',
      'one/list.m3u8': '#EXTM3U\n#EXT-X-KEY:METHOD=AES-128,URI="a.key"\n#EXTINF:10,\na.ts\n#EXT-X-ENDLIST\n',
      'one/a.key': ownKey,
      'one/a.ts': Buffer.concat([cipher.update('Secret'), cipher.final()]),
    }),
  );
  const { courseId } = JSON.parse(
    (await academy(['import', folder, '--json', '--data', cloud.dataFolder])).stdout,
  );
  const opened = await open(`${courseId}_1_1`);
  expect(opened.keyUrl).toBe(videoKeyUrl(protectedVideoOf(opened.url)));
  expect(await opened.decrypted()).toEqual(['Secret']);

  const exported = join(scratchFolder(), 'course');
  await academy(['export', courseId, exported, '--data', cloud.dataFolder]);
  const keyFile = readdirSync(exported, { recursive: true }).find((name) => name.endsWith('.key'));
  expect(readFileSync(join(exported, keyFile))).toEqual(ownKey);
  expect((await importInto(cloud, exported)).outcome).toBe('unchanged');
});

it('tells a device how long it may keep a download, and why no longer', async () => {
  const name = freshName();
  const id = await publish(filesOf(name, 'yes'));
  const [brief, lasting, stranger] = await Promise.all(
    [3, 90, 0].map((fuelDays) => cloud.newUser({ fuelDays })),
  );
  const download = (user) => user.post(`/api/learning/items/${id}/download`);
  const check = async (user, ids = [id]) => (await user.post('/api/learning/downloads/check', { ids })).body;

  const { url, now, keepUntil } = (await download(lasting)).body;
  expect(keepUntil).toBe(now + 30 * DAY);
  expect((await lasting.get('/api/learning/history')).body.items).toEqual([]);
  const { fuel } = (await brief.get('/api/me')).body;
  expect((await check(brief, [id, `${id}9`, 'zz99_1_1'])).downloads).toEqual([
    { id, keepUntil: fuel.expiresAt, url: url.replace('protected/', '') },
    { id: `${id}9`, ended: 'removed' },
    { id: 'zz99_1_1', ended: 'removed' },
  ]);
  expect((await download(stranger)).body.error.code).toBe('fuel_required');
  expect((await check(stranger)).downloads).toEqual([{ id, ended: 'locked' }]);

  await publish({ ...filesOf(name, 'yes'), 'course.yaml': `name: ${name}\ndownloads: no` });
  expect((await download(lasting)).body.error.code).toBe('downloads_off');
  expect((await check(lasting)).downloads).toEqual([{ id, ended: 'downloads_off' }]);
  const [courseId, exported] = [id.split('_')[0], join(scratchFolder(), 'course')];
  await academy(['export', courseId, exported, '--data', cloud.dataFolder]);
  expect(readFileSync(join(exported, 'course.yaml'), 'utf8')).toMatch(/^downloads: "?no/m);

  const author = await newAuthor(cloud);
  succeeded(
    await author.edit(courseId, { type: 'course', set: { downloads: true }, was: { downloads: false } }),
  );
  await author.publish(courseId);
  expect((await download(lasting)).status).toBe(200);
});

it('converts a video that was paid before, in several runs, while it plays', async () => {
  const names = Array.from({ length: 40 }, (_, at) => `${at}.ts`);
  const files = {
    'one/index.m3u8': '#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1000\nlist.m3u8\n',
    'one/list.m3u8': `#EXTM3U\n${names.map((name) => `#EXTINF:6,\n${name}\n`).join('')}#EXT-X-ENDLIST\n`,
    ...Object.fromEntries(names.map((name) => [`one/${name}`, name])),
  };
  // Without its task, the course is as an earlier release left it.
  const { notify } = cloud.functions;
  cloud.functions.notify = () => undefined;
  const id = await publish(filesOf(freshName(), 'yes', files));
  cloud.functions.notify = notify;
  const [video] = paidVideosOf(await cloud.run(() => findCourse(id.split('_')[0])));

  for (const run of [1, 2]) {
    let allowed = 15;
    expect(await cloud.run(() => encryptVideo(video, () => allowed-- > 0)), `run ${run}`).toBe(false);
    expect((await open(id)).segments).toEqual(names);
  }
  let asked = 0;
  expect(await cloud.run(() => encryptVideo(video, () => ++asked))).toBe(true);
  expect(asked).toBe(10);
  expect(await (await open(id)).decrypted()).toEqual(names);
});

it('finds whose a watermark is, however it is typed', async () => {
  await open(await publish(filesOf(freshName(), 'yes')));
  const { watermark } = (await student.get('/api/me')).body;
  const admin = await cloud.newUser({ roles: ['admin'] });
  const typed = watermark.toLowerCase().replace('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l');

  const { items } = (await admin.get(`/api/staff/people?${new URLSearchParams({ q: typed })}`)).body;
  expect(items.map(({ id }) => id)).toEqual([student.id]);
});

it('slows an account that asks for too many keys, and shows it to staff', async () => {
  const [{ max }] = KEY_LIMITS;
  cloud.clock.advance(HOUR - (cloud.clock.now() % HOUR));
  const course = await publishSample(cloud, (made) => {
    const [{ id, items }] = made.chapters;
    made.chapters = [
      {
        id,
        name: 'Many',
        items: Array.from({ length: max + 1 }, (_, at) => ({
          ...items[0],
          id: `${id}_${at + 1}`,
          source: { kind: 'youtube', youtubeId: 'abcdefghijk' },
        })),
      },
    ];
    return made;
  });
  const videos = course.chapters[0].items.map(({ id }) => ({ id, version: 'v1' }));
  await cloud.run(() => Promise.all(videos.map(ensureVideoKey)));
  const urls = videos.map(videoKeyUrl);
  const copier = await cloud.newUser({ name: 'Dev Copier', fuelDays: 30 });
  const statuses = [];
  for (const url of [...urls, urls[0]]) statuses.push((await copier.get(url)).status);

  expect(statuses).toEqual([...Array(max).fill(200), 429, 200]);
  const admin = await cloud.newUser({ roles: ['admin'] });
  expect((await admin.get('/api/staff/overview/slowed')).body.accounts).toMatchObject([
    { userId: copier.id, name: 'Dev Copier', refusals: 1 },
  ]);
  cloud.clock.advance(HOUR);
  expect((await (await cloud.newUser({ email: copier.email })).get(urls.at(-1))).status).toBe(200);
});

it("keeps a replaced video's copy and key for a day, and then deletes them", async () => {
  const name = freshName();
  const viewer = await cloud.newUser({ fuelDays: 30 });
  const old = await open(await publish(filesOf(name, 'yes')), viewer);
  await publish(filesOf(name, 'yes', hlsFolder('one', 'Another picture')));
  expect(await old.decrypted()).toEqual(['The first picture']);

  cloud.clock.advance(DAY + HOUR);
  await cloud.settle();
  expect(await hasFile(cloud, old.url.slice(1))).toBe(false);
  expect(await cloud.run(() => findProtectedVideo(protectedVideoOf(old.url)))).toBeUndefined();
});
