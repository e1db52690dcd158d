import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { apiClient } from '#test/api';
import { academy, startAcademy } from '#test/cli';
import { writeFiles } from '#test/course-files';
import { demoFolder } from '#test/demo';
import { scratchFolder } from '#test/scratch';

const GOOD = 'chapter,title,url,duration\nOne,First,https://youtu.be/aaaaaaaaaaa,1:05\n';

const file = (text) => join(writeFiles({ 'lectures.csv': text }), 'lectures.csv');

describe('academy inspect', () => {
  it('prints the good rows beside the problems, and fails', async () => {
    const { code, stdout } = await academy([
      'inspect',
      file(`${GOOD}One,Second,nonsense,`),
      '--as',
      'lectures',
    ]);
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toEqual({
      lectures: [
        { chapter: 'One', title: 'First', youtubeId: 'aaaaaaaaaaa', durationSeconds: 65, paid: false },
      ],
      problems: [{ line: 3, message: expect.stringContaining('"nonsense"') }],
      warnings: [],
    });
  });

  it("prints a link's start time", async () => {
    const table = file('chapter,title,url\nOne,First,youtu.be/aaaaaaaaaaa?t=1h2m3s');
    const { stdout } = await academy(['inspect', table, '--as', 'lectures']);
    expect(JSON.parse(stdout).lectures).toMatchObject([{ youtubeId: 'aaaaaaaaaaa', startSeconds: 3723 }]);
  });

  it('prints cues', async () => {
    const { code, stdout } = await academy([
      'inspect',
      file('1\n00:00:01,000 --> 00:00:02,500\nHi'),
      '--as',
      'captions',
    ]);
    expect([code, JSON.parse(stdout)]).toEqual([
      0,
      { cues: [{ start: 1, end: 2.5, text: 'Hi' }], problems: [] },
    ]);
  });
});

describe('academy import', () => {
  it('needs an academy, except to check the files', async () => {
    const run = (text, ...flags) => academy(['import', file(text), '--data', scratchFolder(), ...flags]);
    expect(await run(GOOD)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('No academy is running'),
    });
    expect(await run(`${GOOD}One,,x,`, '--dry-run')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('lectures.csv, line 3: The title is empty'),
    });
  });

  it('answers in JSON when asked to, even where it cannot begin', async () => {
    for (const [path, cause] of [
      [file(GOOD), 'No academy is running'],
      [join(scratchFolder(), 'absent.csv'), 'There is no file'],
    ]) {
      const { code, stdout } = await academy(['import', path, '--data', scratchFolder(), '--json']);
      expect([code, JSON.parse(stdout)]).toMatchObject([
        1,
        { outcome: 'refused', problems: [{ message: expect.stringContaining(cause) }] },
      ]);
    }
  });

  it(
    'adds to the demo without ffmpeg, and names ffmpeg when a video needs it',
    { timeout: 180_000 },
    async () => {
      const env = { ...process.env, PATH: scratchFolder() };
      const running = await startAcademy({ dataFolder: await demoFolder(), env });
      try {
        const run = (path) =>
          academy([
            'import',
            path,
            '--course',
            'Mine',
            '--stream',
            'ec',
            '--json',
            '--data',
            running.dataFolder,
          ]);
        const video = await run(
          writeFiles({ 'lectures.csv': 'chapter,title,file\nOne,First,a.mp4', 'a.mp4': 'x' }),
        );
        expect(video.code).toBe(1);
        expect(JSON.parse(video.stdout).problems).toMatchObject([
          { line: 2, message: expect.stringContaining('Install ffmpeg') },
        ]);
        expect(JSON.parse((await run(file(GOOD))).stdout)).toMatchObject({
          outcome: 'created',
          courseId: 'ec02',
        });

        const { streams } = (await apiClient(running.url).get('/api/public/catalog')).body;
        expect(streams.map(({ courses }) => courses.map(({ id }) => id).join())).toEqual([
          'cs01,cs02',
          'pl01,pl02',
          'ee01',
          'ec01,ec02',
          'ot01,ot02',
        ]);
      } finally {
        await running.stop();
      }
    },
  );
});
