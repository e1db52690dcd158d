import pMap from 'p-map';
import { toMarks } from '#shared/assessment/grading/marking';
import { distributionOf } from '#shared/assessment/tests/distribution';
import { TOPPERS_SHOWN } from '#shared/assessment/tests/limits';
import {
  buildRankTable,
  gateScaleOf,
  meanOf,
  rankKeyMaker,
  standingOf,
} from '#shared/assessment/tests/ranking';
import { outcomeOfVerdict, partsOf, tally } from '#shared/assessment/tests/verdicts';
import { sumOf } from '#shared/sum';
import { HOUR, SECOND } from '#shared/time';
import { now } from '../../../platform/runtime';
import { retryOnAnyError, transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { findRecords, withLabels } from '../../library';
import { loadBank, makeBank, storeBank } from '../../questions';
import {
  deleteRankingItems,
  findLatestTest,
  findTestState,
  listMarkedPages,
  type MarkedPage,
  type RankedCandidate,
  type Ranking,
  type RankingRun,
  ROSTER_SHARDS,
  saveRanking,
  saveTestState,
} from '../../tests';
import { advanceWrites, basisOf } from './advance';
import { loadPaper, type TestPaper } from './marking';

/** Topics belong to the library. Stored with the ranking, they cost a result no reads. */
async function storeLabelledBank(version: string) {
  const questions = await loadBank(version);
  const records = await findRecords(questions.map(({ id }) => id));
  const bank = makeBank(questions.map((question, at) => withLabels(question, records[at])));
  await storeBank(bank, version);
  return bank.version;
}

function rankAll(paper: TestPaper, pages: MarkedPage[], { rules }: RankingRun) {
  const keyOf = rankKeyMaker(paper, rules.tieBreaks);
  const keyed = pages
    .flatMap(({ candidates }) => candidates)
    .map((each) => ({ ...each, rankKey: keyOf(each.verdicts) }));
  const table = buildRankTable(keyed.map(({ rankKey }) => rankKey));
  const rows = new Map(table.map((row) => [row[0], row]));
  const ranked = keyed.map((each): RankedCandidate => {
    const { rank, percentile } = standingOf(each.rankKey, rows.get(each.rankKey), {
      candidates: keyed.length,
      isCounted: true,
    });
    return { ...each, rank, percentile };
  });
  return { table, ranked: ranked.toSorted((a, b) => a.rank - b.rank) };
}

function summarize(paper: TestPaper, pages: MarkedPage[], ranked: RankedCandidate[], { rules }: RankingRun) {
  const totals = ranked.map(({ verdicts }) => tally(paper, verdicts).parts);
  const questions = paper.questions.map(({ worth }, place) => {
    const verdicts = ranked.map((candidate) => candidate.verdicts.charAt(place));
    const parts = verdicts.map((verdict) => partsOf(verdict, worth));
    const timeOf = (field: 'count' | 'spent') => sumOf(pages, ({ times }) => times[place]?.[field] ?? 0);
    return {
      average: meanOf(parts),
      topTenth: meanOf(parts.slice(0, Math.ceil(parts.length / 10))),
      rightCount: verdicts.filter((verdict) => outcomeOfVerdict(verdict) === 'right').length,
      seconds: Math.round(timeOf('spent') / (timeOf('count') || 1) / SECOND),
    };
  });
  return {
    questions,
    candidates: ranked.length,
    distribution: distributionOf(totals.map(toMarks), toMarks(paper.maxParts)),
    toppers: ranked
      .slice(0, TOPPERS_SHOWN)
      .map(({ userId, rank }, at) => ({ userId, rank, parts: totals[at] ?? 0 })),
    gateScale: rules.pattern === 'gate' ? gateScaleOf(totals, paper.maxParts) : undefined,
  };
}

/** One write makes a ranking the test's own, so everyone's marks and ranks change at the same moment. */
const adopt = (testId: string, ranking: Ranking) =>
  retryOnAnyError(async () => {
    const test = await findLatestTest(testId);
    const state = test?.state ?? (await findTestState(testId));
    const { id, startedAt, candidates } = ranking;
    if (state.running?.id !== id) return;
    const changes = { running: undefined, ranking: { id, startedAt, candidates, basis: basisOf(ranking) } };
    await transact([
      ...(test ? await advanceWrites(test, changes) : saveTestState(testId, { ...state, ...changes })),
      // Delayed, for any request that has just read the old state.
      ...(state.ranking
        ? [enqueue('deleteRanking', { rankingId: state.ranking.id }, { at: now() + HOUR })]
        : []),
    ]);
  });

export const rankCandidates = onTask('rankCandidates', async ({ payload: { testId, rankingId } }) => {
  const { running: run } = await retryOnAnyError(() => findTestState(testId));
  if (run?.id !== rankingId) return;
  const labelledBank = await retryOnAnyError(() => storeLabelledBank(run.bank));
  const paper = await retryOnAnyError(() => loadPaper({ ...run, bank: labelledBank }));
  const pages = (await pMap(ROSTER_SHARDS, (shard) => listMarkedPages(rankingId, shard))).flat();
  const { table, ranked } = rankAll(paper, pages, run);
  const ranking = { ...run, labelledBank, ...summarize(paper, pages, ranked, run) };
  await saveRanking(ranking, table, ranked);
  await adopt(testId, ranking);
});

export const deleteRanking = onTask('deleteRanking', ({ payload }) => deleteRankingItems(payload.rankingId));
