import { HeadObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { listCourseCards, publishCourse, putStream } from '#functions/content/catalog/index';
import { sdkClient, setting } from '#functions/platform/runtime';
import { retryOnStaleRead, transact } from '#functions/platform/table/index';
import { makeCourseId } from '#shared/content/catalog/ids';

const s3 = sdkClient('s3', S3Client, { requestChecksumCalculation: 'WHEN_REQUIRED' });

export const storeFile = (cloud, Key, Body) =>
  cloud.run(() => s3().send(new PutObjectCommand({ Bucket: setting('FILES_BUCKET'), Key, Body })));

/** A lecture's file is any text. It is not named as a playlist, which the academy would try to encrypt. */
function item(id, kind, paid) {
  const key = `media/${id}/v1/${kind === 'lecture' ? 'video.bin' : 'pages.pdf'}`;
  return {
    id,
    kind,
    name: `The ${kind} ${id}`,
    paid,
    source: { kind: 'file', key },
    publishedAt: Date.now(),
  };
}

function sampleCourse(id) {
  const chapter = (number, paid, suffixes) => ({
    id: `${id}_${number}`,
    name: `Chapter ${number}`,
    items: suffixes.map((suffix) =>
      item(`${id}_${number}_${suffix}`, suffix === 'n' ? 'notes' : 'lecture', paid),
    ),
  });
  return {
    id,
    name: `Course ${id}`,
    description: 'A course for tests.',
    order: 1,
    status: 'complete',
    instructorIds: [],
    revision: 1,
    chapters: [chapter(1, false, ['1', '2', 'n']), chapter(2, true, ['1', '12'])],
  };
}

/** Publishes a new course: a free chapter (`_1_1`, `_1_2`, `_1_n`) and a paid one (`_2_1`, `_2_12`). */
export async function publishSample(cloud, change = (course) => course) {
  const course = await cloud.run(() =>
    retryOnStaleRead(async () => {
      const made = change(sampleCourse(makeCourseId('zz', (await listCourseCards()).length + 1)));
      await transact([putStream({ id: 'zz', name: 'Samples', priority: 99 }), ...publishCourse(made)]);
      return made;
    }),
  );
  const keys = course.chapters.flatMap(({ items }) => items.flatMap(({ source }) => source.key ?? []));
  await Promise.all(keys.map((key) => storeFile(cloud, key, `The file ${key}`)));
  return course;
}

export const republish = (cloud, course) =>
  cloud.run(() => transact(publishCourse({ ...course, revision: course.revision + 1 })));

export const hasFile = (cloud, Key) =>
  cloud
    .run(() => s3().send(new HeadObjectCommand({ Bucket: setting('FILES_BUCKET'), Key })))
    .then(
      () => true,
      (error) => (error.name === 'NotFound' ? false : Promise.reject(error)),
    );
