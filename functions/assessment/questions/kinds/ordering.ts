import { MAX_OPTIONS } from '#shared/assessment/grading/attempts';
import { letterAt } from '#shared/assessment/questions/keys';
import type { QuestionOfKind } from '#shared/assessment/questions/question';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { type KeyedOption, MARKS_TO_ALL } from '../formats/key';
import { type KindHandler, requireDistinct } from './handler';
import { matchTexts } from './match-texts';

/** The answer lists the items' letters, as in `C, A, B`, `C-A-B` or `CAB`. */
function inStatedOrder(answer: string, options: KeyedOption[]) {
  const letters = answer.toLowerCase().match(/[^\s,;>→()-]/g) ?? [];
  const ordered = [...new Set(letters)].flatMap((letter) => options.filter(({ label }) => label === letter));
  if (ordered.length === options.length && letters.length === options.length) return ordered;
  throw new Unreadable(
    `The answer ${quoted(answer)} must name each item once by its letter, as in C, A, B. Leave it empty if they are in order.`,
  );
}

export const ordering: KindHandler<QuestionOfKind<'ordering'>> = {
  read({ answer }, options) {
    const cell = typeof answer === 'string' ? answer : '';
    const marksToAll = MARKS_TO_ALL.test(cell);
    const items = (cell && !marksToAll ? inStatedOrder(cell, options) : options).map(({ text }) => text);
    return { key: { kind: 'ordering', items, marksToAll }, warnings: [] };
  },
  fromEdited: ({ items = [] }) => ({ kind: 'ordering', items }),
  check({ items }) {
    if (items.length < 2 || items.length > MAX_OPTIONS)
      throw new Unreadable(
        `A question has 2 to ${MAX_OPTIONS} items to order, and this one has ${items.length}.`,
      );
    if (items.includes('')) throw new Unreadable('An item is empty. Fill it in, or remove it.');
    requireDistinct(items, 'items');
  },
  cellsOf: ({ items, marksToAll }) => ({
    answer: marksToAll ? 'MTA' : items.map((_, at) => letterAt(at)).join(', '),
    options: items,
  }),
  correct(asked, current) {
    if (current.kind !== 'ordering') return undefined;
    const matches = matchTexts(asked.items, current.items);
    if (matches.includes(undefined)) return undefined;
    return {
      ...asked,
      text: asked.format === current.format ? current.text : asked.text,
      items: current.items.flatMap((item) => asked.items[matches.indexOf(item)] ?? []),
      marksToAll: current.marksToAll,
    };
  },
};
