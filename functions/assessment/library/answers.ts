import {
  analyseAnswers,
  type AnswerSums,
  groupOf,
  SUM_NAMES,
  sumsOfOne,
} from '#shared/assessment/grading/item-analysis';
import type { StoredAnswer } from '#shared/assessment/questions/kinds/rules';
import { shortHash } from '../../platform/short-hash';
import { getItems, transact, update } from '../../platform/table';
import type { Question } from '../questions';
import { contentFingerprint } from './model';
import { saveSuspectKeys } from './suspects';

/** Typed answers vary without end. Beyond this many, a new wrong answer is counted without being kept. */
const MAX_ANSWERS_KEPT = 20;

const RARE = 'rare';

/** Those who gave one answer to one version of a question in practice. `answer` is absent for rare wrong ones. */
interface CountedAnswer extends AnswerSums {
  version: number;
  answer?: StoredAnswer;
}

/** Each answer has a name, and each of its sums an attribute `<name>:<sum>`, so that counting is one atomic write. */
type AnswersItem = Record<string, unknown> & { isSuspect?: boolean };

const keyOf = (id: string) => ({ pk: `QUESTION#${id}`, sk: 'ANSWERS' });

const answersIn = (item: AnswersItem = {}) =>
  Object.keys(item)
    .filter((attribute) => attribute.endsWith(':count'))
    .map((attribute) => {
      const name = attribute.slice(0, -':count'.length);
      const sums = Object.fromEntries(SUM_NAMES.map((sum) => [sum, item[`${name}:${sum}`]]));
      return { ...(JSON.parse(item[name] as string) as CountedAnswer), ...sums };
    });

export const findPracticeAnswers = async (ids: string[]) =>
  (await getItems<AnswersItem>(ids.map(keyOf))).map(answersIn);

export interface PracticeAnswer {
  id: string;
  /** The version that was asked, and its content. */
  version: number;
  question: Question;
  answer: StoredAnswer;
  /** Milliseconds. */
  time?: number;
  /** The student's share right in other questions, from 0 to 1, if they have answered enough to tell. */
  ability?: number;
}

function writesFor({ id, version, question, answer, ...measures }: PracticeAnswer, item: AnswersItem = {}) {
  const known = answersIn(item);
  const sums = sumsOfOne(measures);
  const own = shortHash(JSON.stringify([version, answer])).slice(0, 8);
  const group = groupOf(question, answer, sums);
  const isKept = own in item || known.length < MAX_ANSWERS_KEPT || group.outcome !== 'wrong';
  const name = isKept ? own : RARE;

  const earlier = known
    .filter((each) => each.version === version)
    .map((each) => groupOf(question, each.answer, each));
  const isSuspect = analyseAnswers([...earlier, group]).likelyKey !== undefined;
  const set = {
    type: 'practiceAnswers',
    isSuspect,
    [name]: JSON.stringify({ version, answer: isKept ? answer : undefined }),
  };
  const add = Object.fromEntries(SUM_NAMES.map((sum) => [`${name}:${sum}`, sums[sum]]));
  const suspects = isSuspect ? { [id]: contentFingerprint(question) } : {};
  return [
    update(keyOf(id), { set, add }),
    ...(isSuspect === !!item.isSuspect ? [] : [saveSuspectKeys(id, suspects)]),
  ];
}

/**
 * Adds students' first answers to their questions' statistics. Call it after the answers are committed: a class
 * that practises one question would conflict in a transaction, and a lost count does no harm.
 */
export async function countPracticeAnswers(answers: PracticeAnswer[]) {
  const items = await getItems<AnswersItem>(answers.map(({ id }) => keyOf(id)));
  await Promise.all(
    answers.flatMap((answer, at) => writesFor(answer, items[at])).map((write) => transact([write])),
  );
}
