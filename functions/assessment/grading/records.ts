import { listStandings } from './standing-store';

/** How each quiz went the first time that the student took it, at each level. */
export const findQuizRecords = async (userId: string) =>
  (await listStandings(userId)).flatMap(({ quizId, first }) => (first ? { ...first, quizId } : []));
