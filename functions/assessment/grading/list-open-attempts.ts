import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { findCurrentAttempt } from './grade';
import { findRecentExamIds } from './open-exams';
import { listStandings } from './standing-store';
import { answerSheetOf, subjectOf } from './views';

export const listOpenAttempts = handle(gradingApi.listOpenAttempts, async ({ user }) => {
  const [standings, examIds] = await Promise.all([listStandings(user.id), findRecentExamIds(user.id)]);
  const ids = [...standings.flatMap(({ openAttempt }) => openAttempt?.attemptId ?? []), ...examIds];
  const attempts = [];
  for (const id of ids) {
    const attempt = await findCurrentAttempt(user.id, id);
    if (attempt && !attempt.graded)
      attempts.push({ ...subjectOf(attempt), ...(await answerSheetOf(attempt)) });
  }
  return { attempts };
});
