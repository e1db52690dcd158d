import { gradingApi } from '#shared/assessment/grading/api';
import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { MINUTE } from '#shared/time';
import { handle } from '../../platform/http/handle';
import { findStartedCertificationIds } from '../certificates';
import { listEntries } from '../tests';
import { findCurrentAttempt } from './grade';
import { listStandings } from './standing-store';
import { answerSheetOf, subjectOf } from './views';

/** The longest test, with the most extra time. */
const LONGEST_SITTING = 2 * MAX_TEST_MINUTES * MINUTE;

export const listOpenAttempts = handle(gradingApi.listOpenAttempts, async ({ user, now }) => {
  const [standings, certificationIds, entries] = await Promise.all([
    listStandings(user.id),
    findStartedCertificationIds(user.id),
    listEntries(user.id),
  ]);
  const ids = [
    ...standings.flatMap(({ openAttempt }) => openAttempt?.attemptId ?? []),
    ...certificationIds,
    ...entries.flatMap(({ latestId, latestStartedAt = 0 }) =>
      latestId && now - latestStartedAt < LONGEST_SITTING ? latestId : [],
    ),
  ];
  const attempts = [];
  for (const id of ids) {
    const attempt = await findCurrentAttempt(user.id, id);
    if (attempt && !attempt.graded)
      attempts.push({ ...subjectOf(attempt), ...(await answerSheetOf(attempt)) });
  }
  return { attempts };
});
