import type { ReviewedQuestion } from '#shared/assessment/grading/api';
import { toMarks } from '#shared/assessment/grading/marking';
import { showKey } from '#shared/assessment/questions/answering';
import { rankKeyMaker, standingOf } from '#shared/assessment/tests/ranking';
import {
  isPartial,
  isUncounted,
  outcomeOfVerdict,
  partsOf,
  scoreOfVerdicts,
} from '#shared/assessment/tests/verdicts';
import { parseId } from '#shared/content/catalog/ids';
import { SECOND } from '#shared/time';
import { findCachedCourse } from '../../../content/catalog';
import { now } from '../../../platform/runtime';
import { toClientAnswer } from '../../questions';
import {
  challengeEndOf,
  describeTest,
  findNearestRank,
  findTestState,
  loadRanking,
  type Ranking,
  type TestState,
} from '../../tests';
import type { GradingResult, TestAttempt } from '../model';
import { analyse } from './analysis';
import { loadMarker, type MarkedAttempt, type TestPaper } from './marking';
import { toTestQuestionView } from './views';

/** `resultsAt` is absent once the attempt's result may be shown. */
export async function findResultsTime({ test, timing, startedAt }: TestAttempt) {
  const state = await findTestState(test.id);
  if (timing.closesAt === undefined || (state.releasedAt ?? 0) > startedAt) return { state };
  const published = describeTest(await findCachedCourse(parseId(test.id).courseId), test.id, state);
  return { state, resultsAt: published?.schedule.resultsAt ?? state.endsAt ?? timing.closesAt };
}

function reviewOf(paper: TestPaper, { slots, verdicts }: MarkedAttempt, ranking?: Ranking) {
  return paper.questions.flatMap((placed, place): ReviewedQuestion[] => {
    const slot = slots[place];
    const verdict = verdicts.charAt(place);
    if (!slot) return [];
    const ofAll = ranking?.candidates ? ranking.questions[place] : undefined;
    return [
      {
        ...toTestQuestionView(slot, placed, place),
        ...showKey(slot.question, slot),
        questionId: slot.question.marksToAll ? undefined : slot.question.id,
        topic: placed.question.topic,
        answer: toClientAnswer(slot, slot.response?.answer),
        outcome: outcomeOfVerdict(verdict),
        awarded: toMarks(partsOf(verdict, placed.worth)),
        isPartial: isPartial(verdict) || undefined,
        isUncounted: isUncounted(verdict) || undefined,
        seconds: Math.round((slot.response?.spent ?? 0) / SECOND),
        averageSeconds: ofAll?.seconds,
        rightPercent: ofAll && ranking && Math.round((1000 * ofAll.rightCount) / ranking.candidates) / 10,
      },
    ];
  });
}

/** By the latest ranking's keys, so that marks and ranks change together. A paper that differs from that one is marked by its own. */
async function markForResult(attempt: TestAttempt, state: TestState) {
  const ranking =
    state.ranking && attempt.test.mode !== 'preview' ? await loadRanking(state.ranking.id) : undefined;
  if (ranking) {
    const { paper, mark } = await loadMarker(ranking);
    const marked = await mark(attempt);
    const isSamePaper = marked.slots.length === attempt.draw.length && marked.slots.every(Boolean);
    if (isSamePaper || attempt.timing.closesAt !== undefined) return { paper, marked, ranking };
  }
  const { paper, mark } = await loadMarker(attempt);
  return { paper, marked: await mark(attempt) };
}

async function findStanding(attempt: TestAttempt, submittedAt: number, rankKey: string, ranking?: Ranking) {
  if (attempt.voidedAt || attempt.test.mode === 'preview') return undefined;
  const { candidates = 0, startedAt = 0 } = ranking ?? {};
  const isCounted = attempt.test.mode === 'counted' && submittedAt <= startedAt;
  return standingOf(rankKey, ranking && (await findNearestRank(ranking, rankKey)), { candidates, isCounted });
}

export async function testResultOf(attempt: TestAttempt, { submittedAt }: GradingResult, state: TestState) {
  const { paper, marked, ranking } = await markForResult(attempt, state);
  const rankKey = rankKeyMaker(paper, ranking?.rules.tieBreaks ?? [])(marked.verdicts);
  const challengeUntil = attempt.test.mode === 'counted' ? challengeEndOf(state, attempt.startedAt) : 0;
  return {
    score: scoreOfVerdicts(paper, marked.verdicts),
    ...(await findStanding(attempt, submittedAt, rankKey, ranking)),
    review: reviewOf(paper, marked, ranking),
    analysis: {
      ...analyse(paper, marked, ranking?.candidates ? ranking : undefined),
      challengeUntil: now() < challengeUntil ? challengeUntil : undefined,
      isVoided: !!attempt.voidedAt,
    },
  };
}
