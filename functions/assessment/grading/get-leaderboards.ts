import { gradingApi } from '#shared/assessment/grading/api';
import { type Level, LEVELS, percentOf, toMarks } from '#shared/assessment/grading/marking';
import { handle } from '../../platform/http/handle';
import { getPublishedQuiz } from './quiz';
import { findLeaders } from './standing-store';

export const getLeaderboards = handle(gradingApi.getLeaderboards, async ({ user, input: { id } }) => {
  const boardAt = async (level: Level) => ({
    level,
    rows: (await findLeaders({ id, level })).map((row, index) => ({
      rank: index + 1,
      name: row.name,
      marks: toMarks(row.parts),
      percent: percentOf(row),
      submittedAt: row.submittedAt,
      mine: row.userId === user.id,
    })),
  });
  const [leaderboards] = await Promise.all([Promise.all(LEVELS.map(boardAt)), getPublishedQuiz(id)]);
  return { leaderboards };
});
