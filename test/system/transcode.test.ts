import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MINUTE } from '#shared/time';
import { academy, startAcademy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { addressesIn, freshName, importInto, openItem, outlineOf, writeFiles } from '#test/course-files';
import { scratchFolder } from '#test/scratch';
import { newAuthor } from '#test/studio';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

function ffmpeg(args, cwd = scratchFolder()) {
  execFileSync('ffmpeg', ['-v', 'error', ...args.split(' '), 'out.mp4'], { cwd });
  return readFileSync(join(cwd, 'out.mp4'));
}

const film = (size, seconds, more = '-an') =>
  ffmpeg(`-f lavfi -i testsrc=s=${size}:r=10 -f lavfi -i sine -t ${seconds} -preset ultrafast ${more}`);

function courseOf(videos) {
  const rows = Object.keys(videos).map((file) => `One,${file},${file}`);
  return writeFiles({
    'course.yaml': `name: ${freshName()}`,
    'lectures.csv': `chapter,title,file\n${rows.join('\n')}`,
    ...videos,
  });
}

/** What is really in the first segment of each rendition. */
async function renditionsOf(id) {
  const { get } = await openItem(cloud, id);
  const renditions = [];
  for (const address of addressesIn(await (await get()).text())) {
    const playlist = await (await get(address)).text();
    const segment = Buffer.from(await (await get(addressesIn(playlist)[0])).arrayBuffer());
    const path = join(writeFiles({ segment }), 'segment');
    const { streams } = JSON.parse(
      execFileSync('ffprobe', ['-v', 'error', '-of', 'json', '-show_streams', path]).toString(),
    );
    const tracks = streams.map(({ codec_name, width, height }) =>
      width ? `${codec_name} ${width}x${height}` : codec_name,
    );
    renditions.push(`${tracks.join(' ')} ${Math.round(/EXTINF:([\d.]+)/.exec(playlist)[1])}s`);
  }
  return renditions;
}

const posterOf = async (id) => sharp(await (await fetch(`${cloud.url}/poster/${id}.480.jpeg`)).arrayBuffer());

describe('a video file', () => {
  it('becomes five renditions with sound, one of sound alone, a duration and a poster, once', async () => {
    const folder = courseOf({ 'a.mp4': film('1920x1080', 11, '-ac 1 -r 2') });
    const { courseId, problems } = await importInto(cloud, folder);

    expect(problems).toEqual([]);
    expect(await renditionsOf(`${courseId}_1_1`)).toEqual([
      ...['426x240', '640x360', '960x540', '1280x720', '1920x1080'].map((size) => `h264 ${size} aac 10s`),
      'aac 10s',
    ]);
    const master = await (await (await openItem(cloud, `${courseId}_1_1`)).get()).text();
    expect(master.match(/:BANDWIDTH=\d+,AVERAGE-BANDWIDTH=\d+,/g)).toHaveLength(6);
    expect(master).toMatch(/AVERAGE-BANDWIDTH=\d{5},CODECS="mp4a.40.2"\nindex_audio.m3u8/);
    expect((await outlineOf(cloud, courseId)).durationSeconds).toBe(11);
    expect(await (await posterOf(`${courseId}_1_1`)).metadata()).toMatchObject({ width: 480, height: 270 });
    expect((await importInto(cloud, folder, { wrap: () => ({}) })).outcome).toBe('unchanged');
  });

  it('may be silent, tiny, short and of an odd size', async () => {
    const { courseId } = await importInto(cloud, courseOf({ 'a.mp4': film('175x143', 0.8) }));
    expect(await renditionsOf(`${courseId}_1_1`)).toEqual(['h264 174x142 1s']);
  });

  it('is turned upright, and goes up in parts when it is large', async () => {
    const flat = writeFiles({ 'in.mp4': film('640x360', 3, '-an -vf noise=alls=90:allf=t -qp 0') });
    const turned = ffmpeg('-i in.mp4 -c copy -metadata:s:v rotate=90', flat);
    const { courseId } = await importInto(cloud, courseOf({ 'a.mp4': turned }));

    expect(turned.length).toBeGreaterThan(9_000_000);
    expect(await renditionsOf(`${courseId}_1_1`)).toEqual([
      'h264 136x240 3s',
      'h264 202x360 3s',
      'h264 304x540 3s',
    ]);
  });

  it('that is damaged fails by its line, and the good one is not sent again', async () => {
    const whole = film('320x240', 20, '-an -movflags faststart');
    const folder = courseOf({
      'good.mp4': film('320x240', 2),
      'text.mp4': 'no video',
      'cut.mp4': whole.subarray(0, whole.length / 3),
    });
    const { courseId } = await importInto(cloud, folder, { dryRun: true });

    expect((await importInto(cloud, folder)).problems).toMatchObject([
      { line: 3, message: expect.stringMatching(/"text.mp4".*not a video/) },
      { line: 4, message: expect.stringMatching(/"cut.mp4".*may be damaged/) },
    ]);
    expect((await outlineOf(cloud, courseId)).error.code).toBe('not_found');
    writeFiles({ 'lectures.csv': 'chapter,title,file\nOne,Good,good.mp4' }, folder);
    expect(await importInto(cloud, folder, { wrap: () => ({}) })).toMatchObject({
      outcome: 'created',
      courseId,
    });
  });
});

describe('stopping the academy during a job', { timeout: 300_000 }, () => {
  it('ends ffmpeg and the import, and the next import starts the job anew', async () => {
    const first = await startAcademy({ flags: ['--empty'] });
    const { dataFolder } = first;
    const command = ['import', courseOf({ 'a.mp4': film('1280x720', 4) }), '--data', dataFolder];
    const child = () => Number(spawnSync('pgrep', ['-P', String(first.pid), 'ffmpeg']).stdout);
    const importing = academy(command);
    await expect.poll(child, { timeout: 60_000 }).toBeGreaterThan(0);
    const pid = child();
    await first.stop();

    expect(await importing).toMatchObject({ code: 1, stderr: expect.stringContaining('stopped answering') });
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
    const second = await startAcademy({ dataFolder });
    try {
      expect(await academy(command)).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('Transcoding: 1 of 1'),
      });
    } finally {
      await second.stop();
    }
  });
});

describe('a video uploaded in the studio', { timeout: 300_000 }, () => {
  it('replaces the old one only once it is ready, and exports to the same course', async () => {
    const author = await newAuthor(cloud);
    const { id } = await author.newCourse();
    await author.publish(id);
    const lecture = () => author.item(`${id}_1_1`);
    const attach = (content) =>
      author.attach(`${id}_1_1`, 'video', 'a.mp4', content, { replaces: 'aaaaaaaaaaa' });

    await attach('not a video');
    await cloud.settle();
    expect(await lecture()).toMatchObject({
      content: 'aaaaaaaaaaa',
      upload: { error: expect.stringMatching(/not a video/) },
    });
    await attach(film('426x240', 7.4, '-ac 1'));
    await expect.poll(async () => (await lecture()).durationSeconds, { timeout: 120_000 }).toBe(7);
    await author.publish(id);

    expect(await renditionsOf(`${id}_1_1`)).toEqual(['h264 426x240 aac 7s', 'aac 7s']);
    expect(await (await posterOf(`${id}_1_1`)).metadata()).toMatchObject({ width: 480 });
    const folder = scratchFolder();
    expect((await academy(['export', id, folder, '--data', cloud.dataFolder])).code).toBe(0);
    expect(await importInto(cloud, folder)).toMatchObject({ outcome: 'unchanged', problems: [] });
    const copy = await importInto(cloud, folder, { course: freshName() });
    expect(await renditionsOf(`${copy.courseId}_1_1`)).toEqual(['h264 426x240 aac 7s', 'aac 7s']);
  });

  it('comes through an import in the browser that outlasts one task', async () => {
    const author = await newAuthor(cloud);
    const { batch } = await author.upload('videos/a.mp4', film('320x180', 1), 'video');
    await author.upload('lectures.csv', 'chapter,title,file\nOne,A,videos/a.mp4', 'table', batch);

    const importing = author.runImport(batch, { course: freshName(), dryRun: false });
    await expect
      .poll(async () => (await author.send('GET', `/imports/${batch}`)).body.progress, { timeout: 60_000 })
      .toBeDefined();
    cloud.clock.advance(6 * MINUTE);
    const { courseId } = await importing;

    expect(await renditionsOf(`${courseId}_1_1`)).toEqual(['h264 320x180 1s']);
  });
});
