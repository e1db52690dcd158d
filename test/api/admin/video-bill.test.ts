import { afterAll, beforeAll, expect, it } from 'vitest';
import { transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { DAY } from '#shared/time';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { freshName, importInto, writeFiles } from '#test/course-files';

let cloud;
beforeAll(async () => (cloud = await newCloud({ config: { cloudFrontPlan: 'business' } })));
afterAll(() => cloud.stop());

async function countVideo() {
  await cloud.run(() => transact([enqueue('surveyStudents', {})]));
  await cloud.settle();
  const admin = await cloud.newUser({ roles: ['admin'] });
  return (await admin.get('/api/staff/overview/figures')).body.survey.video;
}

async function publish(files) {
  const { courseId, problems } = await importInto(
    cloud,
    writeFiles({ 'course.yaml': `name: ${freshName()}`, ...files }),
  );
  expect(problems).toEqual([]);
  return `${courseId}_1_1`;
}

async function watch(positions) {
  const student = await cloud.newUser({ fuelDays: 30 });
  for (const [id, seconds] of Object.entries(positions)) {
    await student.post(`/api/learning/items/${id}/open`);
    expect((await student.put(`/api/learning/items/${id}/position`, { seconds })).status).toBe(200);
  }
}

it("estimates 30 days of the academy's own video from saved positions, and the doctor advises on it", async () => {
  const onYoutube = await publish({ 'lectures.csv': 'chapter,title,url\nA,One,aaaaaaaaaaa' });
  expect(await countVideo()).toBeUndefined();

  const rendition = '#EXTM3U\n#EXT-X-TARGETDURATION:600\n#EXTINF:600,\na.ts\n#EXT-X-ENDLIST\n';
  const own = await publish({
    'lectures.csv': 'chapter,title,file,paid\nA,One,one,yes',
    'one/master.m3u8': `#EXTM3U
#EXT-X-STREAM-INF:BANDWIDTH=900000,AVERAGE-BANDWIDTH=800000,RESOLUTION=1280x720
720.m3u8
#EXT-X-STREAM-INF:BANDWIDTH=1200000,RESOLUTION=1920x1080
1080.m3u8
`,
    'one/720.m3u8': rendition,
    'one/1080.m3u8': rendition,
    'one/a.ts': 'A picture',
  });
  await watch({ [own]: 500 });
  cloud.clock.advance(31 * DAY);
  await watch({ [own]: 420, [onYoutube]: 300 });
  await watch({ [own]: 180 });
  const WATCHED_TO_THE_END = 0;
  await watch({ [own]: WATCHED_TO_THE_END });

  expect(await countVideo()).toEqual({
    plan: 'business',
    minutes: 20,
    sentGb: 0.12,
    storedGb: 0.3,
    requests: 3602,
  });
  const { stdout } = await academy(['doctor', '--data', cloud.dataFolder]);
  expect(stdout).toMatch(
    /^note +CloudFront's pricing plan.*\n.*\$200 a month, and would cost \$0 .*"pay-as-you-go"/m,
  );
});
