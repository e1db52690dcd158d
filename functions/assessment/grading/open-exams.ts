import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { MINUTE } from '#shared/time';
import { now } from '../../platform/runtime';
import { retryOnStaleRead } from '../../platform/table';
import { findStartedCertificationIds } from '../certificates';
import { listEntries } from '../tests';
import { findCurrentAttempt } from './grade';
import { isCandidate } from './model';

/** The longest test, with the most extra time. */
const LONGEST_SITTING = 2 * MAX_TEST_MINUTES * MINUTE;

/** The ids of the student's attempts at certifications and tests that may still be open. */
export async function findRecentExamIds(userId: string) {
  const [certificationIds, entries] = await Promise.all([
    findStartedCertificationIds(userId),
    listEntries(userId),
  ]);
  return [
    ...certificationIds,
    ...entries.flatMap(({ latestId, latestStartedAt = 0 }) =>
      latestId && now() - latestStartedAt < LONGEST_SITTING ? latestId : [],
    ),
  ];
}

/** Whether the student is in the middle of a certification, or of an attempt that counts at a test. */
export const isSittingExam = (userId: string) =>
  retryOnStaleRead(async () => {
    for (const id of await findRecentExamIds(userId)) {
      const attempt = await findCurrentAttempt(userId, id);
      if (attempt && !attempt.graded && (attempt.kind === 'certification' || isCandidate(attempt)))
        return true;
    }
    return false;
  });
