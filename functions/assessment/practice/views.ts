import type { PracticeQuestion, PracticeSet } from '#shared/assessment/practice/api';
import { showKey, showQuestion } from '#shared/assessment/questions/answering';
import { findHistoryOf, type History, shortIdOf } from '../../learning/revision';
import { getVersions } from '../library';
import { type Question, toClientAnswer } from '../questions';
import type { Access } from './access';
import { type SetRecord, type Slot, slotsOf } from './model';

export function toQuestionView(
  { library }: Access,
  slot: Slot,
  question: Question,
  history: History,
): PracticeQuestion {
  const { id, layout, response } = slot;
  const { topic, year, difficulty } = library.rows.get(id) ?? {};
  return {
    id,
    ...showQuestion(question, layout),
    topic,
    year,
    difficulty,
    bookmarked: history.bookmarks.has(shortIdOf(slot)),
    answer: toClientAnswer(layout, response?.answer),
    spent: response?.spent,
    ...(response?.outcome && { outcome: response.outcome, ...showKey(question, layout) }),
  };
}

/** `known` spares a caller that has the history and the questions from reading them again. */
export async function toSetView(
  access: Access,
  set: SetRecord,
  known?: { history: History; versions: Awaited<ReturnType<typeof getVersions>> },
): Promise<PracticeSet> {
  const { id, subject, startedAt, deadline, finishedAt, draw } = set;
  const offered = slotsOf(set).filter((slot) => access.mayAsk(slot.id));
  const slots = offered.filter(({ response }) => !finishedAt || response?.outcome);
  const [versions, history] = await Promise.all([
    known?.versions ?? getVersions(slots),
    known?.history ?? findHistoryOf(access.userId, slots),
  ]);
  const contents = new Map(versions.map((version) => [version.id, version.content]));
  return {
    id,
    subject,
    now: access.now,
    startedAt,
    deadline,
    finishedAt,
    withdrawn: draw.length - offered.length,
    questions: slots.map((slot) => toQuestionView(access, slot, contents.get(slot.id) as Question, history)),
  };
}
