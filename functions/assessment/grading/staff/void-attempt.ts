import { randomBytes } from 'node:crypto';
import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { byKind } from '#shared/by-kind';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { reopenCertification } from '../../certificates';
import { getCurrentAttempt } from '../grade';
import { type GradedAttempt, isFirstAttempt, isGraded, NotSubmitted } from '../model';
import { findStandings, unrankStanding } from '../standing-store';
import { moveAttempt, replaceAttempt } from '../store';

const voidingWrites = (attempt: GradedAttempt) =>
  byKind(attempt, {
    // The retake reuses the certification's id, so the voided attempt moves to another key.
    certification: async ({ userId, id }) => [
      ...moveAttempt(attempt, randomBytes(12).toString('hex')),
      ...(await reopenCertification(userId, id)),
    ],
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
  const attempt = await getCurrentAttempt(userId, attemptId);
  if (!isGraded(attempt)) throw new NotSubmitted();
  if (attempt.voidedAt) return {};
  await transact([
    ...(await voidingWrites({ ...attempt, voidedAt: now })),
    audit({ actor: user.id, action: 'attempt.void', subject: `${userId}/${attemptId}`, reason }),
  ]);
  return {};
});
