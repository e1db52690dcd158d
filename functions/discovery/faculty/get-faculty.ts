import { slugify } from '#shared/content/catalog/paths';
import { facultyApi } from '#shared/discovery/faculty/api';
import { courseCard, findPublishedCourses, lectureCards, newestFirst } from '../../content/catalog';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { listDigests } from '../home';
import { describeFaculty } from './list-faculty';

const RECENT_LECTURES = 12;

export const getFaculty = handle(facultyApi.getFaculty, async ({ input }) => {
  const [{ faculty }, digests] = await Promise.all([describeFaculty(), listDigests()]);
  const slug = slugify(input.id);
  const profile = faculty.find(({ id }) => id === slug) ?? faculty.find(({ name }) => slugify(name) === slug);
  if (!profile) throw new NotFound('That teacher');

  const taught = digests.filter(({ instructorIds }) => instructorIds.includes(profile.id));
  const courses = await findPublishedCourses(taught.map(({ courseId }) => courseId));
  const lectures = courses.flatMap(lectureCards).toSorted(newestFirst);
  return { ...profile, courses: courses.map(courseCard), lectures: lectures.slice(0, RECENT_LECTURES) };
});
