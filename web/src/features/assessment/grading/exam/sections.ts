import type { AnswerSheet, Attempt } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { sumOf } from '#shared/sum';
import { msg } from '#shared/text/messages';

type Responses = AnswerSheet['responses'];

export const STATE_NAMES = {
  unvisited: msg('Not visited'),
  unanswered: msg('Not answered'),
  answered: msg('Answered'),
  marked: msg('Marked for review'),
  answeredMarked: msg('Answered and marked'),
};

export type QuestionState = keyof typeof STATE_NAMES;

export const STATES = Object.keys(STATE_NAMES) as QuestionState[];

function stateOf(response?: Responses[string]): QuestionState {
  if (!response) return 'unvisited';
  if (isAnswered(response.answer)) return response.review ? 'answeredMarked' : 'answered';
  return response.review ? 'marked' : 'unanswered';
}

/** The paper's sections, with the state of each question. `start` and `end` are places in the paper, from 0. */
export function sectionsOf({ sections = [], questions }: Attempt, responses: Responses) {
  return sections.map((section, index) => {
    const start = sumOf(sections.slice(0, index), ({ questionCount }) => questionCount);
    const end = start + section.questionCount;
    const states = questions.slice(start, end).map(({ id }) => stateOf(responses[id]));
    const count = (state: QuestionState) => states.filter((each) => each === state).length;
    return { ...section, start, end, states, count, answered: count('answered') + count('answeredMarked') };
  });
}

export type ExamSection = ReturnType<typeof sectionsOf>[number];
