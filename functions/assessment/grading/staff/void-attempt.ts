import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { testResultPath } from '#shared/assessment/tests/paths';
import { byKind } from '#shared/by-kind';
import { msg, phrase } from '#shared/text/messages';
import { notify } from '../../../community/notifications';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { reopenCertification } from '../../certificates';
import { findEntry, recordResult } from '../../tests';
import { newAttemptId } from '../create-attempt';
import { getCurrentAttempt } from '../grade';
import { type GradedAttempt, isFirstAttempt, isGraded, NotSubmitted } from '../model';
import { findStandings, unrankStanding } from '../standing-store';
import { moveAttempt, replaceAttempt } from '../store';

const voidingWrites = (attempt: GradedAttempt) =>
  byKind(attempt, {
    // The retake reuses the certification's id, so the voided attempt moves to another key.
    certification: async ({ userId, id }) => [
      ...moveAttempt(attempt, newAttemptId()),
      ...(await reopenCertification(userId, id)),
    ],
    async test({ userId, id: attemptId, title, test }) {
      if (test.mode !== 'counted') return [replaceAttempt(attempt)];
      return [
        replaceAttempt(attempt),
        recordResult(userId, await findEntry(userId, test.id), undefined),
        enqueue('advanceTest', { testId: test.id, recount: 'changed' }),
        ...notify(userId, {
          kind: 'test',
          title: phrase('Your attempt at {name} has been set aside', { name: title }),
          body: msg('It has no rank. Write to support if you think that this is a mistake.'),
          path: testResultPath({ attemptId, title }),
        }),
      ];
    },
    async quiz(taken) {
      const { userId, quiz } = taken;
      const [standing] = isFirstAttempt(taken) ? await findStandings(userId, [quiz]) : [];
      return [
        replaceAttempt({ ...taken, ranked: false, isUnrankedFirst: undefined }),
        ...unrankStanding(userId, quiz, standing),
      ];
    },
  });

export const voidAttempt = handle(gradingStaffApi.voidAttempt, async ({ user, input, now }) => {
  const { userId, attemptId, reason } = input;
  const attempt = await getCurrentAttempt(userId, attemptId, { reopens: false });
  if (!isGraded(attempt)) throw new NotSubmitted();
  if (attempt.voidedAt) return {};
  await transact([
    ...(await voidingWrites({ ...attempt, voidedAt: now })),
    audit({ actor: user.id, action: 'attempt.void', subject: `${userId}/${attemptId}`, reason }),
  ]);
  return {};
});
