import { gradingStaffApi } from '#shared/api/grading-staff';
import { gradeOf } from '#shared/certificates/grades';
import { handle } from '../../platform/http/handle';
import { findAttemptsOf } from '../store';
import { subjectOf, totalsOf } from '../views';

export const listAttempts = handle(gradingStaffApi.listAttempts, async ({ input }) => {
  const { items, cursor } = await findAttemptsOf(input.userId, input.cursor);
  return {
    cursor,
    items: items.map((attempt) => {
      const { graded, course, quiz, ranked = false, interruptions, voidedAt } = attempt;
      return {
        ...subjectOf(attempt),
        ...totalsOf(graded),
        courseName: course.name,
        level: quiz?.level,
        ranked,
        grade: quiz ? undefined : gradeOf(graded.parts, graded.maxParts),
        endedBy: graded.endedBy,
        interruptions: interruptions.length,
        voidedAt,
      };
    }),
  };
});
