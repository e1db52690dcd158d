import { measureProgress } from '#shared/learning/items/progress';
import { rosterApi } from '#shared/teaching/roster/api';
import { findQuizRecords } from '../../assessment/grading';
import { type Course, itemsOf } from '../../content/catalog';
import { findProgressIn } from '../../learning/items';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { findMembers } from '../batches';
import { classesOf, describeStudents, findSittings, scoreOf } from './describe';
import { listHeldClasses } from './find-students';
import { getTaughtGroup, testsOf } from './group';

const progressIn = (course: Course, completed: Set<string>) => ({
  ...course,
  percent: measureProgress(itemsOf(course), completed).overallPercentage,
  chapters: course.chapters.map(({ id, name, items }) => ({
    id,
    name,
    done: items.filter((item) => completed.has(item.id)).length,
    total: items.length,
  })),
});

export const getRecord = handle(rosterApi.getRecord, async ({ user, input: { groupId, userId }, now }) => {
  const group = await getTaughtGroup(user, groupId);
  const held = await listHeldClasses(group, now);
  const [[student], [member], [completed], sittings, quizzes] = await Promise.all([
    describeStudents(group, [userId], held, now),
    findMembers(groupId, [userId]),
    findProgressIn(
      [userId],
      group.courses.map(({ id }) => id),
    ),
    findSittings(userId, group),
    findQuizRecords(userId),
  ]);
  if (!student || !member) throw new NotFound('That student');
  return {
    ...student,
    courses: group.courses.map((course) => progressIn(course, new Set(completed))),
    tests: testsOf(group).map(({ endsAt, ...test }) => {
      const { countedStartedAt, result } = sittings.find(({ testId }) => testId === test.id) ?? {};
      return { ...test, satAt: countedStartedAt, hasEnded: endsAt <= now, score: result && scoreOf(result) };
    }),
    quizzes: group.courses
      .flatMap(itemsOf)
      .flatMap(({ id, name }) =>
        quizzes
          .filter(({ quizId }) => quizId === id)
          .map((first) => ({ id, name, level: first.level, score: scoreOf(first) })),
      ),
    classes: classesOf(member, held).map((live) => ({ ...live, name: live.title })),
  };
});
