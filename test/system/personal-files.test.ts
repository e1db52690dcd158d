import { ListObjectVersionsCommand, PutBucketVersioningCommand } from '@aws-sdk/client-s3';
import { expect, it } from 'vitest';
import { presignDownloadsUnder } from '#functions/platform/file-links';
import { s3 } from '#functions/platform/files';
import { DAY } from '#shared/time';
import { apply, upload } from '#test/careers';
import { storeFile } from '#test/courses';
import { withMinioCloud } from '#test/minio';

const cloud = withMinioCloud();

it('admits only the declared upload, and erases every version of it', async () => {
  const Bucket = cloud.address.settings.FILES_BUCKET;
  const send = (command) => cloud.run(() => s3().send(command));
  await send(new PutBucketVersioningCommand({ Bucket, VersioningConfiguration: { Status: 'Enabled' } }));
  const user = await cloud.newUser();
  const { id, resume } = (await apply(user, { lecture: undefined, lectureLink: 'https://example.com/v' }))
    .body;

  expect((await upload(resume, 'more than declared')).ok).toBe(false);
  expect((await upload({ ...resume, fields: { ...resume.fields, key: 'avatar/x.jpeg' } }, 'hello')).ok).toBe(
    false,
  );
  for (const content of ['first', 'again']) await upload(resume, content);
  expect((await user.put(`/api/careers/applications/${id}/submission`)).status).toBe(200);
  expect((await send(new ListObjectVersionsCommand({ Bucket }))).Versions).toHaveLength(2);

  await user.post('/api/privacy/deletion', { reason: 'noLongerNeeded' });
  await cloud.functions.idle();
  cloud.clock.advance(31 * DAY);
  await cloud.settle();
  const { Versions = [], DeleteMarkers = [] } = await send(new ListObjectVersionsCommand({ Bucket }));
  expect([...Versions, ...DeleteMarkers]).toEqual([]);
});

it('gives a link that downloads a file, and no other', async () => {
  await storeFile(cloud, 'exports/one/a b+c.html', 'mine');
  await storeFile(cloud, 'exports/two/a b+c.html', 'theirs');
  const [{ url }] = await cloud.run(() => presignDownloadsUnder('exports/one/'));
  const reply = await fetch(url);

  expect([reply.headers.get('content-disposition'), await reply.text()]).toEqual(['attachment', 'mine']);
  expect((await fetch(url.replace('/one/', '/two/'))).status).toBe(403);
});
