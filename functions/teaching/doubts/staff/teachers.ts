import { hasRole } from '#shared/accounts/roles';
import { PRACTICE } from '#shared/teaching/doubts/rules';
import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { findProfiles } from '../../../accounts/account';
import { findOpenSubjects } from '../../../assessment/subjects';
import { findCachedCatalog } from '../../../content/catalog';
import { audit } from '../../../platform/audit';
import { listStaffIds } from '../../../platform/caller';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { listCoursesWithAnswers } from '../answers/store';
import { markDoubtsInUse } from '../in-use';
import { filterActiveTeachers, loadRouting } from '../routing';
import { listCourseTeachers, putCourseTeachers } from '../teacher-store';

/** The published courses, and practice if it is open. */
export async function listSubjects() {
  const [{ cards }, { subjects }] = await Promise.all([findCachedCatalog(), findOpenSubjects()]);
  return [
    ...cards.map(({ id, name }) => ({ id, name })).toSorted((a, b) => a.name.localeCompare(b.name)),
    ...(subjects.length > 0 ? [{ id: PRACTICE, name: 'Practice' }] : []),
  ];
}

export const listCourses = handle(doubtsStaffApi.listCourses, async ({ user }) => {
  const [courses, routing, answered] = await Promise.all([
    listSubjects(),
    loadRouting(),
    hasRole(user.roles, 'admin') ? listCoursesWithAnswers() : [],
  ]);
  const own = new Set([...routing.coursesTaughtBy(user), ...answered]);
  return { courses: courses.filter(({ id }) => own.has(id)) };
});

export const getRouting = handle(doubtsStaffApi.getRouting, async () => {
  const [courses, routing, teachers] = await Promise.all([
    listSubjects(),
    loadRouting(),
    listStaffIds().then(filterActiveTeachers).then(findProfiles),
  ]);
  return {
    courses: courses.map((course) => {
      const named = routing.named.find(({ courseId }) => courseId === course.id);
      return {
        ...course,
        teacherIds: routing.teachersIn(named),
        batchNames: routing.batchesWith(course.id).map(({ name }) => name),
        revision: named?.revision ?? 0,
      };
    }),
    teachers: teachers.filter((profile) => !!profile),
  };
});

export const setTeachers = handle(doubtsStaffApi.setTeachers, async ({ user, input }) => {
  const teacherIds = [...new Set(input.teacherIds)];
  const [courses, named, active] = await Promise.all([
    listSubjects(),
    listCourseTeachers(),
    filterActiveTeachers(teacherIds),
  ]);
  const course = courses.find(({ id }) => id === input.courseId);
  if (!course) throw new NotFound('That course');
  // The same save again, after its reply was lost.
  if (named.find(({ courseId }) => courseId === course.id)?.teacherIds.join() === teacherIds.join())
    return {};
  if (active.length < teacherIds.length)
    throw new InvalidInput('teacherIds: Give each the teacher role first, under People');
  await transact([
    putCourseTeachers({ ...input, teacherIds }),
    ...(teacherIds.length > 0 ? [markDoubtsInUse()] : []),
    audit({ actor: user.id, action: 'doubt.setTeachers', subject: course.name }),
  ]);
  return {};
});
