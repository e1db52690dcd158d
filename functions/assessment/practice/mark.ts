import { DEADLINE_GRACE, MAX_CLOCK_LEAD } from '#shared/assessment/grading/attempts';
import type { Outcome } from '#shared/assessment/grading/marking';
import type { PracticeChange } from '#shared/assessment/practice/api';
import { judgeStoredAnswer } from '#shared/assessment/questions/answering';
import { msg, phrase } from '#shared/text/messages';
import { HOUR } from '#shared/time';
import { recordPracticeAnswers } from '../../learning/revision';
import { InvalidInput } from '../../platform/errors';
import { log } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { countPracticeAnswers, getVersions } from '../library';
import { toStoredAnswer } from '../questions';
import type { Access } from './access';
import { type Response, type SetRecord, type Slot, slotsOf } from './model';
import { saveSet } from './store';

const MIN_ANSWERS_FOR_ABILITY = 5;

export function slotNamed(set: SetRecord, questionId: string) {
  const slot = slotsOf(set).find(({ id }) => id === questionId);
  if (!slot) throw new InvalidInput(phrase('This set has no question {questionId}.', { questionId }));
  return slot;
}

export const toResponse = (
  { layout }: Slot,
  { answer, spent }: Pick<PracticeChange, 'answer' | 'spent'>,
) => ({
  answer: toStoredAnswer(layout, answer),
  spent: spent && Math.min(spent, HOUR),
});

export function applyChanges(set: SetRecord, changes: PracticeChange[], now: number): SetRecord {
  if (changes.length > 0 && !set.deadline)
    throw new InvalidInput(msg('An untimed set is answered one question at a time.'));
  const responses = { ...set.responses };
  for (const change of changes.toSorted((a, b) => b.at - a.at)) {
    const slot = slotNamed(set, change.questionId);
    const response = { ...toResponse(slot, change), at: Math.min(change.at, now + MAX_CLOCK_LEAD) };
    if (response.at > (responses[slot.place]?.at ?? -1)) responses[slot.place] = response;
  }
  return { ...set, responses };
}

/** The student's share right in questions other than one with this outcome. */
function abilityBeside(own: Outcome, { before, responses }: SetRecord) {
  const count = (outcome: 'right' | 'wrong') =>
    before[outcome] +
    Object.values(responses).filter((each) => each.outcome === outcome).length -
    Number(own === outcome);
  const answered = count('right') + count('wrong');
  return answered >= MIN_ANSWERS_FOR_ABILITY ? count('right') / answered : undefined;
}

/** Marks the slots' answers. The set, the history, the cards and the streak change in one transaction. */
export async function markAndSave(userId: string, set: SetRecord, slots: Slot[], answeredAt: number) {
  const marked = (await getVersions(slots)).map(({ content: question }, at) => {
    const { id, version, place, response = { answer: null } } = slots[at] as Slot;
    const outcome = judgeStoredAnswer(question, response.answer);
    return { id, version, place, question, outcome, response: { ...response, outcome } as Response };
  });
  const responses = Object.fromEntries(marked.map(({ place, response }) => [place, response]));
  const saved = { ...set, responses: { ...set.responses, ...responses } };
  const { writes, isFirst } = await recordPracticeAnswers(userId, marked, answeredAt);
  await transact([saveSet(userId, saved), ...writes]);

  const firstAnswers = marked
    .filter((each) => each.outcome !== 'left' && isFirst(each))
    .map(({ id, version, question, outcome, response: { answer, spent } }) => ({
      id,
      version,
      question,
      answer,
      time: spent,
      ability: abilityBeside(outcome, saved),
    }));
  // The answers are saved, so a failure to count them must not fail the call.
  await countPracticeAnswers(firstAnswers).catch((error: unknown) =>
    log().warn('Practice answers were not counted', { error }),
  );
  return { saved, marked };
}

export async function finish({ userId, now, mayAsk }: Access, set: SetRecord) {
  const finishedAt = Math.min(now, set.deadline ?? now);
  const slots = set.deadline ? slotsOf(set).filter(({ id }) => mayAsk(id)) : [];
  const lastChange = Math.max(set.startedAt, ...slots.map(({ response }) => response?.at ?? 0));
  return (await markAndSave(userId, { ...set, finishedAt }, slots, Math.min(lastChange, finishedAt))).saved;
}

/** A timed set whose time has run out is marked by the first call that meets it. */
export const finishIfOverdue = async (access: Access, set: SetRecord) =>
  set.deadline && !set.finishedAt && access.now >= set.deadline + DEADLINE_GRACE ? finish(access, set) : set;
