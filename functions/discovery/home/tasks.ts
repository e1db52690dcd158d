import type { LectureCard } from '#shared/content/catalog/api';
import { latestPosterUrl } from '#shared/content/media/keys';
import { msg, phrase, verbatim } from '#shared/text/messages';
import { announce } from '../../community/notifications';
import { type Course, courseCard, findCourse, itemCards, newestFirst } from '../../content/catalog';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { addAnnounced, findAnnounced, putDigest, removeDigest } from './store';

const MATERIALS_PER_COURSE = 4;

const NOTICE_TITLES = {
  lecture: msg('New lecture in {course}'),
  notes: msg('New notes in {course}'),
  slides: msg('New slides in {course}'),
  quiz: msg('New quiz in {course}'),
  test: msg('New test in {course}'),
};

/** One notification per publication, however many items it added. */
function noticeOf(course: Course, [first, ...others]: [LectureCard, ...LectureCard[]], isNewCourse: boolean) {
  const { name, path, poster } = courseCard(course);
  if (isNewCourse)
    return { title: msg('New course'), body: verbatim(name), path, image: latestPosterUrl(poster) };
  return {
    title: phrase(others.length === 0 ? NOTICE_TITLES[first.kind] : 'New in {course}', { course: name }),
    body:
      others.length === 0
        ? verbatim(first.name)
        : phrase('{name}, and {count} more', { name: first.name, count: others.length }),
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
