import { randomBytes } from 'node:crypto';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { REMINDER_LEAD } from '#shared/assessment/tests/limits';
import { chunk } from '#shared/chunk';
import { HOUR } from '#shared/time';
import { findCourse, itemsOf, testOf } from '../../../content/catalog';
import { now } from '../../../platform/runtime';
import { shortHash } from '../../../platform/short-hash';
import { CONSISTENT, retryOnAnyError, stableJson, transact, type Write } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { loadBank } from '../../questions';
import {
  extraMinutesByContact,
  findLatestTest,
  findTestState,
  paperShapeOf,
  type PublishedTest,
  type RankingRun,
  ROSTER_SHARDS,
  saveTestState,
  type TestState,
} from '../../tests';

/** A test that stays open is ranked after each submission, up to this size. */
const CANDIDATES_RANKED_AT_ONCE = 100;

/** Beyond that it pauses between rankings, so that their work grows no faster than the candidates do. */
const PAUSE_PER_CANDIDATE_MS = 100;

export const basisOf = ({ bank, rules }: Pick<RankingRun, 'bank' | 'rules'>) =>
  shortHash(stableJson([bank, rules]));

function runFor({ bank, settings }: PublishedTest): RankingRun {
  const { marking, partMarks, ownMarks, sections, tieBreaks, pattern } = settings;
  const rules = { marking, partMarks, ownMarks, sections, tieBreaks, pattern };
  return { id: randomBytes(12).toString('hex'), startedAt: now(), bank, rules };
}

/** Undefined if the latest ranking is up to date. */
function nextRankingAt(test: PublishedTest, { ranking, recount }: TestState) {
  const isOutdated = recount === 'changed' || (!!ranking && ranking.basis !== basisOf(runFor(test)));
  const { endsAt } = test.schedule;
  if (endsAt !== undefined) {
    const lastSaveAt = endsAt + DEADLINE_GRACE;
    return isOutdated || !ranking || ranking.startedAt < lastSaveAt ? lastSaveAt : undefined;
  }
  if (!isOutdated && !recount) return undefined;
  if (isOutdated || !ranking || ranking.candidates <= CANDIDATES_RANKED_AT_ONCE) return 0;
  return ranking.startedAt + Math.min(HOUR, ranking.candidates * PAUSE_PER_CANDIDATE_MS);
}

/** Each step changes `state` if it is due, and otherwise returns the time when it will be. */
type Step = (test: PublishedTest, state: TestState, writes: Write[]) => number | void;

const remind: Step = ({ id: testId, schedule: { opensAt }, phase }, state, writes) => {
  if (opensAt === undefined || state.remindedFor === opensAt || (phase !== 'upcoming' && phase !== 'open'))
    return;
  if (now() < opensAt - REMINDER_LEAD) return opensAt - REMINDER_LEAD;
  state.remindedFor = opensAt;
  return void writes.push(enqueue('remindCandidates', { testId, opensAt }));
};

const rank: Step = (test, state, writes) => {
  const dueAt = state.running ? undefined : nextRankingAt(test, state);
  if (dueAt === undefined || now() < dueAt) return dueAt;
  const run = runFor(test);
  Object.assign(state, { running: run, recount: undefined });
  // The shards are marked side by side, unless there is known to be little to mark.
  const isSmall =
    (state.ranking?.candidates ?? 0) <= CANDIDATES_RANKED_AT_ONCE && test.schedule.closesAt === undefined;
  const marking = chunk(ROSTER_SHARDS, isSmall ? ROSTER_SHARDS.length : 1).map((shards) =>
    enqueue('markCandidates', { testId: test.id, rankingId: run.id, shards }),
  );
  return void writes.push(...marking);
};

const release: Step = (test, state, writes) => {
  const { resultsAt } = test.schedule;
  const setRelease = (releasedAt?: number) => {
    state.releasedAt = releasedAt;
    writes.push(enqueue('syncQuestionUses', { courseId: test.course.id }));
  };
  if (test.phase !== 'released' && state.releasedAt !== undefined) setRelease(undefined);
  if (resultsAt === undefined || state.releasedAt !== undefined) return;
  if (state.running || nextRankingAt(test, state) !== undefined) return;
  return now() < resultsAt ? resultsAt : setRelease(now());
};

const tell: Step = ({ id: testId, schedule }, state, writes) => {
  const isShown = schedule.closesAt === undefined || state.releasedAt !== undefined;
  if (!isShown || !state.ranking || state.toldRankingId === state.ranking.id) return;
  state.toldRankingId = state.ranking.id;
  writes.push(enqueue('tellCandidates', { testId, rankingId: state.ranking.id, page: 0 }));
};

/**
 * The writes that take a test's next steps, with `changes` made to its state first. Each step goes by the published
 * test and the clock alone, so this is safe to run at any time and any number of times.
 */
export async function advanceWrites(test: PublishedTest, changes: Partial<TestState> = {}) {
  const { id: testId, settings, schedule } = test;
  const state: TestState = {
    ...test.state,
    ...changes,
    closesAt: schedule.closesAt,
    endsAt: schedule.endsAt,
    extraMinutes: extraMinutesByContact(settings),
    challengeHours: settings.challengeHours,
    shape: paperShapeOf(await loadBank(test.bank), settings),
  };
  const writes: Write[] = [];
  const [wakeAt] = [remind, rank, release, tell]
    .flatMap((step) => step(test, state, writes) ?? [])
    .toSorted((a, b) => a - b);
  if (wakeAt !== undefined && wakeAt !== state.wakeAt)
    writes.push(enqueue('advanceTest', { testId }, { at: wakeAt }));
  state.wakeAt = wakeAt;
  return stableJson(state) === stableJson(test.state) ? [] : [...saveTestState(testId, state), ...writes];
}

const advance = (testId: string, recount?: TestState['recount']) =>
  retryOnAnyError(async () => {
    const test = await findLatestTest(testId);
    const state = test?.state ?? (await findTestState(testId));
    const changes = recount && state.recount !== 'changed' ? { recount } : undefined;
    // A test that is not published now is ranked again when it next is.
    const writes = test
      ? await advanceWrites(test, changes)
      : changes && saveTestState(testId, { ...state, ...changes });
    if (writes?.length) await transact(writes);
  });

export const advanceTest = onTask('advanceTest', ({ payload }) => advance(payload.testId, payload.recount));

export const advanceTests = onTask('advanceTests', async ({ payload: { courseId } }) => {
  const course = await findCourse(courseId, CONSISTENT);
  for (const { id } of course ? itemsOf(course).filter(testOf) : []) await advance(id);
});
