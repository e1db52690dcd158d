import { gradeOf } from '#shared/assessment/certificates/grades';
import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { byKind } from '#shared/by-kind';
import { handle } from '../../../platform/http/handle';
import { findAttemptsOf } from '../store';
import { subjectOf, totalsOf } from '../views';

export const listAttempts = handle(gradingStaffApi.listAttempts, async ({ input }) => {
  const { items, cursor } = await findAttemptsOf(input.userId, input.cursor);
  return {
    cursor,
    items: items.map((attempt) => {
      const { graded, course, interruptions, voidedAt } = attempt;
      return {
        ...subjectOf(attempt),
        ...totalsOf(graded),
        courseName: course.name,
        ...byKind(attempt, {
          quiz: ({ quiz, ranked = false }) => ({ level: quiz.level, ranked }),
          certification: () => ({ ranked: false, grade: gradeOf(graded.parts, graded.maxParts) }),
          test: ({ test }) => ({ ranked: test.mode === 'counted' && !voidedAt }),
        }),
        endedBy: graded.endedBy,
        interruptions: interruptions.length,
        voidedAt,
      };
    }),
  };
});
