import pMap from 'p-map';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { chunk } from '#shared/chunk';
import { SECOND } from '#shared/time';
import { now } from '../../../platform/runtime';
import { retryOnAnyError } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import {
  CANDIDATES_PER_PAGE,
  findRosterPage,
  findTestState,
  finishShard,
  listMarkedPages,
  type MarkedPage,
  type RankingRun,
  type RosterRow,
  saveMarkedPage,
  type TestState,
} from '../../tests';
import { findCurrentAttempt, gradeAndSave } from '../grade';
import { type AttemptRecord, closingTime, isCandidate, isGraded } from '../model';
import { findAttempts } from '../store';
import { loadMarker } from './marking';
import { withAddedTime } from './timing';

const ATTEMPTS_PER_READ = 100;

/** With every shard at work, this paces the grading of a hundred thousand well within the table's write quota. */
const GRADED_AT_ONCE = 2;

/** Grading is a locked write, so no save that is under way can change an attempt after it has been counted. */
async function gradeIfOver(read: AttemptRecord, state: TestState, run: RankingRun) {
  if (read.graded || !isCandidate(read) || read.startedAt >= run.startedAt) return read;
  const attempt = withAddedTime(read, state);
  const hasClosed = now() >= (state.endsAt ?? Infinity) + DEADLINE_GRACE;
  if (!hasClosed && now() < closingTime(attempt)) return attempt;
  return gradeAndSave(attempt, 'deadline').catch(() =>
    retryOnAnyError(async () => {
      const current = await findCurrentAttempt(read.userId, read.id);
      return current && !current.graded && hasClosed ? gradeAndSave(current, 'deadline') : current;
    }),
  );
}

async function markPage(testId: string, rows: RosterRow[], run: RankingRun) {
  const { paper, mark } = await retryOnAnyError(() => loadMarker(run));
  const page: MarkedPage = { candidates: [], times: paper.questions.map(() => ({ count: 0, spent: 0 })) };
  for (const batch of chunk(rows, ATTEMPTS_PER_READ)) {
    const [stored, state] = await retryOnAnyError(() =>
      Promise.all([findAttempts(batch), findTestState(testId)]),
    );
    const attempts = await pMap(stored, async (attempt) => attempt && gradeIfOver(attempt, state, run), {
      concurrency: GRADED_AT_ONCE,
    });
    for (const attempt of attempts) {
      if (!attempt || !isCandidate(attempt) || !isGraded(attempt) || attempt.voidedAt) continue;
      const { userId, id: attemptId, startedAt, graded } = attempt;
      // In a test that stays open, a later submission asks for a ranking of its own.
      if (attempt.timing.closesAt === undefined && graded.submittedAt > run.startedAt) continue;
      const { slots, verdicts } = await retryOnAnyError(() => mark(attempt));
      page.candidates.push({
        userId,
        attemptId,
        verdicts,
        seconds: Math.round((graded.submittedAt - startedAt) / SECOND),
      });
      for (const [place, time] of page.times.entries()) {
        const spent = slots[place]?.response?.spent;
        if (spent) Object.assign(time, { count: time.count + 1, spent: time.spent + spent });
      }
    }
  }
  return page;
}

/** Marks one shard of the roster. Run again, it goes on after the last page that it stored. */
export const markCandidates = onTask('markCandidates', async ({ payload: { testId, rankingId, shard } }) => {
  const { running: run } = await retryOnAnyError(() => findTestState(testId));
  if (run?.id !== rankingId) return;
  const done = await listMarkedPages(rankingId, shard);
  let cursor = done.at(-1)?.next;
  for (let number = done.length; number === 0 || cursor; number++) {
    const request = { cursor, limit: CANDIDATES_PER_PAGE };
    const { items, cursor: next } = await retryOnAnyError(() => findRosterPage(testId, shard, request));
    if (items.length > 0)
      await saveMarkedPage(rankingId, shard, number, { ...(await markPage(testId, items, run)), next });
    cursor = next;
  }
  await finishShard(rankingId, shard, enqueue('rankCandidates', { testId, rankingId }));
});
