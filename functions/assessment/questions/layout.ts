import type { Answer } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import type { Layout } from '#shared/assessment/questions/answering';
import { letterAt } from '#shared/assessment/questions/keys';
import { rulesOf } from '#shared/assessment/questions/kinds/index';
import type { StoredAnswer } from '#shared/assessment/questions/kinds/rules';
import { MAX_MAGNITUDE, type Question } from '#shared/assessment/questions/question';
import { InvalidInput } from '../../platform/errors';
import { shuffled } from './shuffle';

interface Settings {
  shuffleOptions?: boolean;
}

function optionOrder(question: Question, settings: Settings) {
  const rules = rulesOf(question);
  const order = [...rules.optionsOf(question).keys()];
  return rules.isShuffled(question, settings) ? shuffled(order) : order;
}

const usualForm = (order: string) => (order ? 'set' : 'number');

/**
 * Draws a layout as a short code to store: the options' indexes in the order shown, such as `2031`, and then any
 * other form of answer than options or a number. With it, an answer is saved without loading its question.
 */
export function drawLayout(question: Question, settings: Settings = {}) {
  const order = optionOrder(question, settings).join('');
  const { answerForm } = rulesOf(question);
  return answerForm === usualForm(order) ? order : `${order}:${answerForm}`;
}

/** An option's id is `idPrefix` and the letter that it is shown at, so it says nothing of the key. */
export function readLayout(code: string, idPrefix = ''): Layout {
  const [order = '', answerForm = usualForm(order)] = code.split(':');
  return {
    answerForm: answerForm as Layout['answerForm'],
    options: Array.from(order, (digit, shown) => ({
      id: idPrefix + letterAt(shown).toLowerCase(),
      index: Number(digit),
    })),
  };
}

/**
 * A layout that need not be stored. An option's id is its rank among the sorted texts, so it is the same on every
 * call, says nothing of the key, and stays valid if an author reorders the options while a student is offline.
 */
export function layoutByText(question: Question, settings: Settings = {}): Layout {
  const { answerForm, optionsOf } = rulesOf(question);
  const texts = optionsOf(question);
  const rankOf = (index: number, own = texts[index] ?? '') =>
    texts.filter((text, at) => text < own || (text === own && at < index)).length;
  return {
    answerForm,
    options: optionOrder(question, settings).map((index) => ({ id: String(rankOf(index)), index })),
  };
}

/** Clamped: DynamoDB cannot hold every JSON number, and no answer key is outside this range. */
function storableNumber(number: number) {
  const held = Math.max(-10 * MAX_MAGNITUDE, Math.min(10 * MAX_MAGNITUDE, number));
  return Math.abs(held) < 1e-120 ? 0 : held;
}

/** Throws `InvalidInput`, naming the question as `name`, if the answer does not fit it. */
export function toStoredAnswer(
  { answerForm, options }: Layout,
  answer: Answer,
  name = 'The question',
): StoredAnswer {
  if (answer === null || !isAnswered(answer)) return null;
  const refusal = (reason: string) => new InvalidInput(`${name} ${reason}.`);
  switch (answerForm) {
    case 'number':
      if (typeof answer !== 'number') throw refusal('takes a number');
      return storableNumber(answer);
    case 'text':
      if (typeof answer !== 'string') throw refusal('takes a text');
      return answer;
    case 'sequence':
      if (!Array.isArray(answer)) throw refusal('takes a list of option ids');
      return answer.map((id) => {
        const index = id === '' ? -1 : options.find((option) => option.id === id)?.index;
        if (index === undefined) throw refusal('has no such option');
        return index;
      });
    case 'set': {
      if (!Array.isArray(answer)) throw refusal('takes a list of option ids');
      const chosen = options.filter(({ id }) => answer.includes(id));
      if (chosen.length < new Set(answer).size) throw refusal('has no such option');
      return chosen.map(({ index }) => index);
    }
  }
}

export const toClientAnswer = ({ options }: Layout, answer: StoredAnswer = null): Answer =>
  Array.isArray(answer)
    ? answer.map((index) => options.find((option) => option.index === index)?.id ?? '')
    : answer;
