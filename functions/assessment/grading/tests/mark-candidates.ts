import { setTimeout as sleep } from 'node:timers/promises';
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
  finishShards,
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

/** An attempt's write grows with its paper. At this pace all shards together use about a quarter of the table's quota. */
export const GRADING_MS_PER_QUESTION = 0.1;

/** Grading is a locked write, so no save that is under way can change an attempt after it has been counted. */
async function gradeIfOver(read: AttemptRecord, state: TestState, run: RankingRun) {
  if (read.graded || !isCandidate(read) || read.startedAt >= run.startedAt) return read;
  const attempt = withAddedTime(read, state);
  const hasClosed = now() >= (state.endsAt ?? Infinity) + DEADLINE_GRACE;
  if (!hasClosed && now() < closingTime(attempt)) return attempt;
  const grading = gradeAndSave(attempt, 'deadline').catch(() =>
    retryOnAnyError(async () => {
      const current = await findCurrentAttempt(read.userId, read.id);
      return current && !current.graded && hasClosed ? gradeAndSave(current, 'deadline') : current;
    }),
  );
  const [graded] = await Promise.all([grading, sleep(GRADING_MS_PER_QUESTION * attempt.draw.length)]);
  return graded;
}

async function markPage(testId: string, rows: RosterRow[], run: RankingRun) {
  const { paper, mark } = await retryOnAnyError(() => loadMarker(run));
  const page: MarkedPage = { candidates: [], times: paper.questions.map(() => ({ count: 0, spent: 0 })) };
  for (const batch of chunk(rows, ATTEMPTS_PER_READ)) {
    const [stored, state] = await retryOnAnyError(() =>
      Promise.all([findAttempts(batch), findTestState(testId)]),
    );
    const attempts = await pMap(stored, async (attempt) => attempt && gradeIfOver(attempt, state, run), {
      concurrency: 1,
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

/** Run again, this goes on after the last page that it stored. */
async function markShard(testId: string, shard: number, run: RankingRun) {
  const done = await listMarkedPages(run.id, shard);
  let cursor = done.at(-1)?.next;
  for (let number = done.length; number === 0 || cursor; number++) {
    const request = { cursor, limit: CANDIDATES_PER_PAGE };
    const { items, cursor: next } = await retryOnAnyError(() => findRosterPage(testId, shard, request));
    if (items.length > 0)
      await saveMarkedPage(run.id, shard, number, { ...(await markPage(testId, items, run)), next });
    cursor = next;
  }
}

export const markCandidates = onTask('markCandidates', async ({ payload: { testId, rankingId, shards } }) => {
  const { running: run } = await retryOnAnyError(() => findTestState(testId));
  if (run?.id !== rankingId) return;
  await Promise.all(shards.map((shard) => markShard(testId, shard, run)));
  await finishShards(rankingId, shards, enqueue('rankCandidates', { testId, rankingId }));
});
