import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { findStartedCertificationIds } from '../certificates';
import { findCurrentAttempt } from './grade';
import { listStandings } from './standing-store';
import { answerSheetOf, subjectOf } from './views';

export const listOpenAttempts = handle(gradingApi.listOpenAttempts, async ({ user }) => {
  const [standings, testIds] = await Promise.all([
    listStandings(user.id),
    findStartedCertificationIds(user.id),
  ]);
  const ids = [...standings.flatMap(({ openAttempt }) => openAttempt?.attemptId ?? []), ...testIds];
  const attempts = [];
  for (const id of ids) {
    const attempt = await findCurrentAttempt(user.id, id);
    if (attempt && !attempt.graded) attempts.push({ ...subjectOf(attempt), ...answerSheetOf(attempt) });
  }
  return { attempts };
});
