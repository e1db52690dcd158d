import type { LectureCard } from '#shared/content/catalog/api';
import { latestPosterUrl } from '#shared/content/media/keys';
import { msg } from '#shared/text/messages';
import { announce } from '../../community/notifications';
import { type Course, courseCard, findCourse, itemCards, newestFirst } from '../../content/catalog';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { addAnnounced, findAnnounced, putDigest, removeDigest } from './store';

const MATERIALS_PER_COURSE = 4;

const NOTICE_TITLES = {
  lecture: 'New lecture',
  notes: 'New notes',
  slides: 'New slides',
  quiz: 'New quiz',
  test: 'New test',
};

/** One notification per publication, however many items it added. */
function noticeOf(course: Course, [first, ...others]: [LectureCard, ...LectureCard[]], isNewCourse: boolean) {
  const { name, path, poster } = courseCard(course);
  if (isNewCourse) return { title: msg('New course'), body: name, path, image: latestPosterUrl(poster) };
  return {
    title: `${others.length === 0 ? NOTICE_TITLES[first.kind] : 'New'} in ${name}`,
    body: others.length === 0 ? first.name : `${first.name}, and ${others.length} more`,
    path: first.path,
    image: latestPosterUrl(first.poster),
  };
}

export const announceCourse = onTask('announceCourse', async ({ payload: { courseId } }) => {
  // Read before the course, so that a run which saw an older course cannot commit after a newer run.
  const announced = await findAnnounced(courseId);
  const course = await findCourse(courseId, { consistent: true });
  if (!course) return transact([removeDigest(courseId), addAnnounced(courseId, announced, [])]);

  const items = itemCards(course);
  const known = new Set(announced.itemIds);
  const added = items.filter(({ id }) => !known.has(id));
  const materials = items
    .filter(({ kind }) => kind !== 'lecture' && kind !== 'test')
    .toSorted(newestFirst)
    .slice(0, MATERIALS_PER_COURSE);
  const [first, ...others] = added;
  return transact([
    putDigest({ courseId, instructorIds: course.instructorIds, materials }),
    addAnnounced(
      courseId,
      announced,
      added.map(({ id }) => id),
    ),
    ...(first ? [announce(noticeOf(course, [first, ...others], known.size === 0))] : []),
  ]);
});
