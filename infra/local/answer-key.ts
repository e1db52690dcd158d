import { paperOf } from '#functions/assessment/grading/selection';
import { findAttempt } from '#functions/assessment/grading/store';
import { loadBank } from '#functions/assessment/questions/index';
import { showKey, showQuestion } from '#shared/assessment/questions/answering';

/**
 * A right and a wrong answer to each of an attempt's questions, read from its bank. `answer` is what the API takes,
 * and `texts` the chosen options as they are written. No deployed academy has this.
 */
export async function readAnswerKey(userId: string, attemptId: string) {
  const attempt = await findAttempt(userId, attemptId);
  if (!attempt) throw new Error(`There is no attempt ${attemptId}.`);
  return paperOf(attempt, await loadBank(attempt.bank)).map((slot) => {
    const { id, question } = slot;
    const { kind, text, options = [] } = showQuestion(question, slot);
    // With marks to all there is no key, and any answer will do.
    const { correctOptions = [], range = [0, 0], spellings = ['any'] } = showKey(question, slot);
    function choose(answer: string[]) {
      const places = answer.map((chosen) => options.findIndex((option) => option.id === chosen));
      return { answer, texts: places.map((place) => options[place]?.text), places };
    }
    const ids = options.map((option) => option.id);
    const mistaken = [...ids.filter((each) => !correctOptions.includes(each)), ...ids].slice(0, 1);
    const [right, wrong] = (
      {
        set: [choose(ids.filter((each) => correctOptions.includes(each))), choose(mistaken)],
        sequence: [choose(correctOptions), choose(correctOptions.slice(1))],
        number: [{ answer: range[0] }, { answer: range[1] + 1 }],
        text: [{ answer: spellings[0] }, { answer: `not ${spellings[0]}` }],
      } as const
    )[slot.answerForm];
    return { id, kind, text, right, wrong };
  });
}

/** The `answers` to submit, of which `rightCount` are right and the rest wrong. */
export const answersFrom = (key: Awaited<ReturnType<typeof readAnswerKey>>, rightCount = key.length) =>
  Object.fromEntries(
    key.map(({ id, right, wrong }, place) => [id, (place < rightCount ? right : wrong).answer]),
  );
