import { MAX_QUESTION_LENGTH, type QuestionWithout } from '#shared/assessment/questions/question';
import type { FileProblem } from '../../../platform/file-problems';
import type { LibraryColumns } from './parsed';

export const TOO_LONG = `With its options, passage and solution, the question is over the limit of ${MAX_QUESTION_LENGTH} characters.`;

export const LETTERS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j'] as const;

/** A question as written in its file. Its pictures are still paths, and its chapter is a name. */
export type WrittenQuestion = QuestionWithout<'chapterId'> &
  LibraryColumns & {
    line: number;
    name?: string;
    chapter?: string;
  };

export interface QuestionsRead {
  questions: WrittenQuestion[];
  problems: FileProblem[];
  warnings: FileProblem[];
  pictures: Map<string, Uint8Array>;
  stated: Set<string>;
}
