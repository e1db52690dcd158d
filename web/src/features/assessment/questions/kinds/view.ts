import type { ComponentType } from 'react';
import type { Answer, AttemptQuestion, ReviewedQuestion } from '#shared/assessment/grading/api';

export interface InputProps {
  question: Omit<AttemptQuestion, 'marks' | 'penalty'>;
  answer: Answer;
  onAnswer: (answer: Answer) => void;
  /** A number is entered on keys of our own, as in an exam hall. */
  hasKeypad?: boolean;
}

export type AnsweredQuestion = Omit<
  ReviewedQuestion,
  'id' | 'marks' | 'penalty' | 'outcome' | 'awarded' | 'answer'
> & {
  /** Absent where no one has answered, as in an author's preview. */
  answer?: Answer;
};

/** How a student sees one kind of question. */
export interface KindView {
  legend: string;
  Input: ComponentType<InputProps>;
  /** The student's answer beside the right one. */
  Review: ComponentType<AnsweredQuestion>;
  /** The answer after a press on an option or on its letter's key, if one press is enough to choose it. */
  press?: (answer: Answer, optionId: string) => Answer;
}
