import { MAX_OPTIONS } from '#shared/assessment/grading/attempts';
import { rulesOf } from '#shared/assessment/questions/kinds/index';
import type { Pair } from '#shared/assessment/questions/kinds/rules';
import type { QuestionOfKind } from '#shared/assessment/questions/question';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { MARKS_TO_ALL } from '../formats/key';
import { type Key, type KindHandler, requireDistinct } from './handler';
import { matchTexts } from './match-texts';

/** A row with nothing on the left is a spare choice. */
function toKey(rows: Pair[], marksToAll?: boolean): Key {
  const pairs = rows.filter(({ left }) => left.trim());
  const isSpare = (choice: string) => choice && !pairs.some(({ right }) => right.trim() === choice);
  const spares = new Set(rows.map(({ right }) => right.trim()).filter(isSpare));
  return { kind: 'matching', pairs, spareChoices: spares.size > 0 ? [...spares] : undefined, marksToAll };
}

const rowsOf = ({ pairs = [], spareChoices = [] }: { pairs?: Pair[]; spareChoices?: string[] }) => [
  ...pairs,
  ...spareChoices.map((right) => ({ left: '', right })),
];

export const matching: KindHandler<QuestionOfKind<'matching'>> = {
  read({ answer }, options) {
    const cell = typeof answer === 'string' ? answer : '';
    if (cell && !MARKS_TO_ALL.test(cell)) {
      throw new Unreadable(
        `The answer reads ${quoted(cell)}, but a matching question's key is its pairs. Give each item its own match, and leave the answer empty.`,
      );
    }
    const rows = options.map(({ text, match = '' }) => ({ left: text, right: match }));
    return { key: toKey(rows, !!cell), warnings: [] };
  },
  fromEdited: (edited) => toKey(rowsOf(edited), edited.marksToAll),
  check(question) {
    const { pairs } = question;
    const { length } = rowsOf(question);
    const alone = pairs.find(({ right }) => !right);
    if (alone)
      throw new Unreadable(`The item ${quoted(alone.left)} has no match. Give it one, or remove it.`);
    if (pairs.length < 2 || rulesOf(question).optionsOf(question).length < 2)
      throw new Unreadable('A matching question needs at least two pairs, and two different choices.');
    if (length > MAX_OPTIONS)
      throw new Unreadable(
        `A question has at most ${MAX_OPTIONS} pairs and spare choices, and this one has ${length}.`,
      );
    requireDistinct(
      pairs.map(({ left }) => left),
      'items',
    );
  },
  cellsOf: (question) => ({
    answer: question.marksToAll ? 'MTA' : '',
    options: rowsOf(question).map(({ left }) => left),
    matches: rowsOf(question).map(({ right }) => right),
  }),
  correct(asked, current) {
    if (current.kind !== 'matching') return undefined;
    const { optionsOf } = rulesOf(asked);
    const leftsOf = ({ pairs }: typeof asked) => pairs.map(({ left }) => left);
    const lefts = matchTexts(leftsOf(asked), leftsOf(current));
    const offered = optionsOf(asked);
    if (lefts.includes(undefined)) return undefined;
    const choices = matchTexts(offered, optionsOf(current));
    const pairs = asked.pairs.flatMap(({ left }, at) => {
      const wanted = current.pairs.find((pair) => pair.left === lefts[at])?.right;
      const right = offered[choices.indexOf(wanted)];
      return right === undefined ? [] : { left, right };
    });
    // Some item's right match was not on offer.
    if (pairs.length < asked.pairs.length) return { ...asked, marksToAll: true };
    const spareChoices = offered.filter((choice) => !pairs.some(({ right }) => right === choice));
    return {
      ...asked,
      text: asked.format === current.format ? current.text : asked.text,
      pairs,
      spareChoices: spareChoices.length > 0 ? spareChoices : undefined,
      marksToAll: current.marksToAll,
    };
  },
};
