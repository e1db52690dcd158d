import pMap from 'p-map';
import { toMarks } from '#shared/assessment/grading/marking';
import { testResultPath } from '#shared/assessment/tests/paths';
import { scoreOfVerdicts } from '#shared/assessment/tests/verdicts';
import { phrase } from '#shared/text/messages';
import { putNotification } from '../../../community/notifications';
import { retryOnAnyError, transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import {
  type Entry,
  findEntries,
  findEntry,
  findResultsPage,
  findTestState,
  loadRanking,
  pageCountOf,
  type RankedCandidate,
  type Ranking,
  recordResult,
} from '../../tests';
import { isCandidate, isGraded } from '../model';
import { findAttempt, replaceAttempt } from '../store';
import { studyWrites } from './grade';
import { loadPaper, type TestPaper } from './marking';

/** A few hundred students a second, which leaves the table room for everything else. */
export const TOLD_AT_ONCE = 10;

const isUpToDate = ({ result }: Entry, { rankKey }: RankedCandidate, { maxParts }: TestPaper) =>
  result?.rankKey === rankKey && result.maxParts === maxParts;

/** The entry's lock makes this happen once for each change of a candidate's marks. */
async function tell(testId: string, candidate: RankedCandidate, ranking: Ranking, paper: TestPaper) {
  const { userId, attemptId, verdicts, rankKey, rank } = candidate;
  const [entry, attempt] = await Promise.all([findEntry(userId, testId), findAttempt(userId, attemptId)]);
  if (!entry.countedId || isUpToDate(entry, candidate, paper)) return;
  if (!attempt || !isCandidate(attempt) || !isGraded(attempt) || attempt.voidedAt) return;

  const score = scoreOfVerdicts(paper, verdicts);
  const { parts, maxParts } = score;
  const hasWaited = attempt.timing.closesAt !== undefined && !entry.result;
  const before = attempt.graded.parts;
  const standing = {
    marks: toMarks(parts),
    maxMarks: toMarks(maxParts),
    rank,
    candidates: ranking.candidates,
  };
  const news = hasWaited
    ? {
        title: phrase('The results of {name} are out', { name: attempt.title }),
        body: phrase(
          'You have {marks} of {maxMarks} marks, and rank {rank, number} of {candidates, number}.',
          standing,
        ),
      }
    : before !== parts && {
        title: phrase('Your marks in {name} have changed', { name: attempt.title }),
        body: phrase(
          'The marking has been corrected. You had {before}, and now have {marks} of {maxMarks} marks, and rank {rank, number} of {candidates, number}.',
          { ...standing, before: toMarks(before) },
        ),
      };
  const isRemarked = before !== parts || attempt.graded.maxParts !== maxParts;
  await transact([
    recordResult(userId, entry, { parts, maxParts, rankKey, rankingId: ranking.id }),
    ...(isRemarked ? [replaceAttempt({ ...attempt, graded: { ...attempt.graded, ...score } })] : []),
    ...(hasWaited ? await studyWrites(attempt, { bank: ranking.bank, paper, verdicts }) : []),
    ...(news
      ? [putNotification(userId, { ...news, kind: 'test', path: testResultPath({ ...attempt, attemptId }) })]
      : []),
  ]);
}

/** Each run does one page of a ranking, and enqueues the next. A later ranking takes over. */
export const tellCandidates = onTask('tellCandidates', async ({ payload }) => {
  const { testId, rankingId, page } = payload;
  if ((await retryOnAnyError(() => findTestState(testId))).ranking?.id !== rankingId) return;
  const { ranking, paper, outdated } = await retryOnAnyError(async () => {
    const [loaded, candidates] = await Promise.all([
      loadRanking(rankingId),
      findResultsPage(rankingId, page),
    ]);
    const ids = candidates.map(({ userId }) => userId);
    const [laidOut, entries] = await Promise.all([loadPaper(loaded), findEntries(testId, ids)]);
    const isOutdated = (each: RankedCandidate, at: number) =>
      !!entries[at] && !isUpToDate(entries[at], each, laidOut);
    return { ranking: loaded, paper: laidOut, outdated: candidates.filter(isOutdated) };
  });
  const userIds = outdated.map(({ userId }) => userId);
  await pMap(outdated, (candidate) => retryOnAnyError(() => tell(testId, candidate, ranking, paper)), {
    concurrency: TOLD_AT_ONCE,
  });
  const next = [
    ...(userIds.length > 0 ? [enqueue('syncStudents', { userIds })] : []),
    ...(page + 1 < pageCountOf(ranking) ? [enqueue('tellCandidates', { ...payload, page: page + 1 })] : []),
  ];
  if (next.length > 0) await retryOnAnyError(() => transact(next));
});
