import { paperOf } from '#functions/assessment/grading/selection';
import { findAttempt } from '#functions/assessment/grading/store';
import { loadBank } from '#functions/assessment/questions/index';

/**
 * A right and a wrong answer to each of an attempt's questions, read from its bank. `answer` is what the API takes,
 * and `texts` the chosen options as they are written. No deployed academy has this.
 */
export async function readAnswerKey(userId: string, attemptId: string) {
  const attempt = await findAttempt(userId, attemptId);
  if (!attempt) throw new Error(`There is no attempt ${attemptId}.`);
  return paperOf(attempt, await loadBank(attempt.bank)).map(({ id, options, question }) => {
    // With marks to all, a numeric question has no range, and any number will do.
    const { kind, text, range = kind === 'numeric' ? [0, 0] : undefined } = question;
    const shown = options.map((option, place) => ({ ...option, ...question.options?.[option.index], place }));
    const choose = (chosen: typeof shown) => ({
      answer: chosen.map((option) => option.id),
      texts: chosen.map((option) => option.text),
      places: chosen.map((option) => option.place),
    });
    const mistaken = shown.find(({ correct }) => !correct) ?? shown[0];
    return {
      id,
      kind,
      text,
      right: range ? { answer: range[0] } : choose(shown.filter(({ correct }) => correct)),
      wrong: range ? { answer: range[1] + 1 } : choose(mistaken ? [mistaken] : []),
    };
  });
}

/** The `answers` to submit, of which `rightCount` are right and the rest wrong. */
export const answersFrom = (key: Awaited<ReturnType<typeof readAnswerKey>>, rightCount = key.length) =>
  Object.fromEntries(
    key.map(({ id, right, wrong }, place) => [id, (place < rightCount ? right : wrong).answer]),
  );
