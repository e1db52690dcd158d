import {
  MAX_KEYS,
  MAX_LABEL_LENGTH,
  MAX_QUESTION_LENGTH,
  type Question,
  QUESTION_LABELS,
  questionLength,
} from '#shared/assessment/questions/question';
import { isWholeHtml } from '#shared/text/formats';
import { Unreadable } from '../../../platform/file-problems';
import { handlerOf } from '../kinds';
import { checkTranslation } from './check-translation';
import { TOO_LONG } from './question';

/** Validates a question from any source, and drops fields that have their default value. */
export function validateQuestion<Read extends Question>(question: Read): Read {
  const { text, format, options, solution, solutionFormat, alsoAccepted, marksToAll, keepOrder } = question;
  const { passage, passageFormat } = question;
  if (!text) throw new Unreadable('The question has no text.');
  if (questionLength(question) > MAX_QUESTION_LENGTH) throw new Unreadable(TOO_LONG);
  if ((alsoAccepted?.length ?? 0) >= MAX_KEYS)
    throw new Unreadable(`A question accepts at most ${MAX_KEYS} different answers.`);
  handlerOf(question).check(question);
  const translation = checkTranslation(question);
  const long = QUESTION_LABELS.find((label) => (question[label]?.length ?? 0) > MAX_LABEL_LENGTH);
  if (long) throw new Unreadable(`The ${long} is over the limit of ${MAX_LABEL_LENGTH} characters.`);
  return {
    ...question,
    // Stored without a format, a text that is entirely HTML would be rendered as HTML.
    format: (format ?? 'plain') === 'plain' ? (isWholeHtml(text) ? 'plain' : undefined) : format,
    passage: passage || undefined,
    passageFormat: passage && passageFormat !== 'plain' ? passageFormat : undefined,
    solution: solution || undefined,
    translation,
    solutionFormat:
      (solution || translation?.solution) && solutionFormat !== 'plain' ? solutionFormat : undefined,
    alsoAccepted: alsoAccepted?.length ? alsoAccepted : undefined,
    tags: question.tags?.length ? question.tags : undefined,
    marksToAll: marksToAll || undefined,
    keepOrder: (options && keepOrder) || undefined,
  };
}
