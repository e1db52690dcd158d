import { toMarks } from '#shared/assessment/grading/marking';
import { testsApi } from '#shared/assessment/tests/api';
import { standingOf } from '#shared/assessment/tests/ranking';
import { handle } from '../../../platform/http/handle';
import {
  type Entry,
  findNearestRank,
  findTestStates,
  listEntries,
  loadRanking,
  type TestState,
} from '../../tests';
import { comparisonOf } from './analysis';

async function findResult({ result }: Entry, state?: TestState) {
  if (!result || !state?.ranking) return undefined;
  const { rankKey, parts, maxParts } = result;
  const [ranking, nearest] = await Promise.all([
    loadRanking(state.ranking.id),
    findNearestRank(state.ranking, rankKey),
  ]);
  return {
    marks: toMarks(parts),
    maxMarks: toMarks(maxParts),
    ...standingOf(rankKey, nearest, { ...ranking, isCounted: true }),
    ...comparisonOf(ranking),
  };
}

export const getSeries = handle(testsApi.getSeries, async ({ user, input, now }) => {
  const entries = (await listEntries(user.id, input.courseId)).filter(({ countedId }) => countedId);
  const states = await findTestStates(entries.map(({ testId }) => testId));
  const tests = entries.map(async (entry, at) => ({
    id: entry.testId,
    attemptId: entry.countedId ?? '',
    result: await findResult(entry, states[at]),
  }));
  return { now, tests: await Promise.all(tests) };
});
