import { listStandings } from './standing-store';

/** The student's first result for each quiz and level. */
export const findQuizRecords = async (userId: string) =>
  (await listStandings(userId)).flatMap(({ quizId, level, first }) =>
    first ? { ...first, quizId, level } : [],
  );
