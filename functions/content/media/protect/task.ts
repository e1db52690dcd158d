import pMap from 'p-map';
import { toProtectedKey } from '#shared/content/media/protection';
import { MINUTE } from '#shared/time';
import { copyFile, hasFile } from '../../../platform/files';
import { now } from '../../../platform/runtime';
import { CONSISTENT, transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import {
  type Course,
  findCourse,
  findUnprotectedVideos,
  itemsOf,
  listCourseCards,
  paidVideoOf,
} from '../../catalog';
import { encryptVideo } from './encrypt-video';

/** After this long the task hands over to a new one. */
const TIME_PER_RUN = 5 * MINUTE;

/** Captions stay plain, but must be where the protected video's cookie reaches. */
function copyCaptions(course: Course) {
  const keys = itemsOf(course)
    .filter(paidVideoOf)
    .flatMap(({ captions = [] }) => captions.map(({ key }) => key));
  const copy = async (key: string) =>
    (await hasFile(toProtectedKey(key))) || copyFile(key, toProtectedKey(key));
  return pMap(keys, copy, { concurrency: 8 });
}

/** Makes the protected copies that these published courses lack. Without ids it takes every course, in turn. */
export const protectVideos = onTask('protectVideos', async ({ payload }) => {
  const courseIds = payload.courseIds ?? (await listCourseCards()).map(({ id }) => id);
  const deadline = now() + TIME_PER_RUN;
  const hasTime = () => now() < deadline;
  const failures: string[] = [];

  for (const [done, courseId] of courseIds.entries()) {
    const course = await findCourse(courseId, CONSISTENT);
    const videos = await findUnprotectedVideos(course);
    if (course && (payload.courseIds || videos.length > 0)) await copyCaptions(course);
    for (const video of videos) {
      // One damaged video must not leave the others plain.
      await encryptVideo(video, hasTime).catch((error: unknown) =>
        failures.push(`${video.id}: ${String(error)}`),
      );
      if (!hasTime()) return transact([enqueue('protectVideos', { courseIds: courseIds.slice(done) })]);
    }
  }
  if (failures.length > 0) throw new Error(`These lectures could not be encrypted. ${failures.join(' ')}`);
  return undefined;
});
