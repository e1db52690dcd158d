import { describe, expect, it } from 'vitest';
import { workbook } from '#test/workbook';
import { readLecturesTable } from './lectures-table';

const ID = 'aB3_-xyz012';

function readRow(given) {
  const cells = { chapter: 'One', title: 'First', url: ID, ...given };
  const row = Object.values(cells).map((cell) => `"${String(cell)}"`);
  return readLecturesTable(Buffer.from(`${Object.keys(cells).join()}\n${row.join()}`));
}

describe('a row of lectures', () => {
  it.each([
    `https://www.youtube.com/watch?list=PL1&v=${ID}&t=5s`,
    `youtu.be/${ID}?si=x`,
    `http://m.youtube.com/shorts/${ID}`,
    `https://www.youtube-nocookie.com/embed/${ID}`,
    `HTTPS://YouTube.com/live/${ID}/`,
  ])('finds the video in %s', async (url) => {
    expect((await readRow({ url })).lectures).toMatchObject([{ youtubeId: ID }]);
  });

  it.each([
    [`youtu.be/${ID}?t=90`, 90],
    [`youtu.be/${ID}&t=90s`, 90],
    [`youtu.be/${ID}?si=x?t=90.5`, 90],
    [`youtube.com/watch?t=2m&v=${ID}`, 120],
    [`youtube.com/watch?v=${ID}&t=1h2m3s`, 3723],
    [`youtube.com/watch?v=${ID}&t=1:02:03`, 3723],
    [`youtube.com/watch?v=${ID}&t=5#t=1m30`, 90],
    [`<iframe width=""5"" src=""https://www.youtube.com/embed/${ID}?si=x&amp;start=90""></iframe>`, 90],
    [`youtu.be/${ID}?t=0`, undefined],
    [`youtu.be/${ID}?t=`, undefined],
  ])('finds the start time in %s', async (url, startSeconds) => {
    const [lecture] = (await readRow({ url })).lectures;
    expect([lecture.youtubeId, lecture.startSeconds]).toEqual([ID, startSeconds]);
  });

  it("warns that a link's end time is not kept", async () => {
    expect(await readRow({ url: `youtube.com/embed/${ID}?start=5&end=9` })).toMatchObject({
      lectures: [{ startSeconds: 5 }],
      warnings: [{ line: 2, message: expect.stringMatching(/end time/) }],
    });
  });

  it("takes a workbook's names as they are displayed, and its duration as it is stored", async () => {
    const row = [[1.1, '0.00'], [0.25, '0%'], ID, [3723 / 86_400, 'mm:ss'], { type: 'b', xml: '<v>0</v>' }];
    const file = workbook([{ 1: ['chapter', 'title', 'url', 'duration', 'paid'], 2: row }]);
    expect((await readLecturesTable(file)).lectures).toMatchObject([
      { chapter: '1.10', title: '25%', durationSeconds: 3723, paid: false },
    ]);
  });

  it.each([
    ['12:34', 754],
    ['75:00', 4500],
    ['1:02:03', 3723],
    ['00:12:00', 720],
    ['754', 754],
    ['754.0', 754],
    ['12 min', 720],
    ['1h 5m', 3900],
    ['PT12M34S', 754],
  ])('reads the duration %s', async (duration, durationSeconds) => {
    expect(await readRow({ duration })).toMatchObject({ lectures: [{ durationSeconds }], warnings: [] });
  });

  it.each([
    ['Yes', true],
    ['TRUE', true],
    ['1', true],
    ['paid', true],
    ['no', false],
    ['0', false],
    ['Free', false],
  ])('reads paid as %s', async (text, paid) => {
    expect((await readRow({ paid: text })).lectures).toMatchObject([{ paid }]);
  });

  it.each([
    [{ duration: '12.30' }, /"12.30" could be read in more than one way/],
    [{ duration: '12:34:00' }, /spreadsheet's spelling of 12 min 34 s/],
    [{ duration: '5:75' }, /not a duration/],
    [{ duration: '99999' }, /limit of 12 hours/],
    [{ paid: 'maybe' }, /"maybe".*yes or no/],
    [{ url: `https://example.com/watch?v=${ID}` }, /not a YouTube video/],
    [{ url: 'https://youtube.com/playlist?list=PL1' }, /playlist/],
    [{ url: `youtu.be/${ID}?t=soon` }, /start time "soon"/],
    [{ url: `youtu.be/${ID}?t=24h` }, /under 24 hours/],
    [{ url: '<iframe'.repeat(100_000) }, /not a YouTube video/],
    [{ url: '' }, /no video/],
    [{ file: 'a.mp4' }, /both/],
    [{ url: '', file: 'a/../../b.mp4' }, /outside the course folder/],
    [{ url: '', file: 'C:\\b.mp4' }, /outside the course folder/],
    [{ poster: '/b.png' }, /outside the course folder/],
    [{ title: ' ' }, /title is empty/],
    [{ chapter: '' }, /chapter is empty/],
  ])('with a faulty row (%#) is a problem', async (cells, cause) => {
    expect(await readRow(cells)).toMatchObject({
      lectures: [],
      problems: [{ line: 2, message: expect.stringMatching(cause) }],
    });
  });

  it('warns that YouTube has no paywall', async () => {
    expect((await readRow({ paid: 'yes' })).warnings).toEqual([
      { line: 2, message: expect.stringMatching(/paywall/) },
    ]);
  });

  it('continues the chapter above, and takes a file from a column headed video', async () => {
    const { lectures } = await readLecturesTable(
      Buffer.from(`chapter,title,video\nOne,a,${ID}\n,b,clips\\b.MP4`),
    );
    expect(lectures[1]).toMatchObject({ chapter: 'One', file: 'clips/b.MP4' });
  });
});
