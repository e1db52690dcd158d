/** Finds a question's options among its lines. They are its last list; any earlier one is part of its text. */
import { type Alphabet, type Label, labelOf, labelsWithin } from './labels';
import { type Cell, isBlank, joinLines, type Line, sliceLine, trimBlankLines, plainTextOf } from './lines';

export interface Option {
  label: Label;
  lines: Line[];
}

interface Item {
  at: number;
  label: Label;
}

export interface QuestionParts {
  stem: Line[];
  options: Option[];
  /** An earlier list is labelled just as the options are. */
  hasTwin?: boolean;
}

/** Each list among the lines, in the order in which they begin. */
export function listsIn(lines: Line[]) {
  const lists: Item[][] = [];
  const open = new Map<Alphabet, Item[]>();
  for (const [at, line] of lines.entries()) {
    const label = labelOf(line, open.get('letter')?.at(-1)?.label.name === 'h');
    if (label?.place === 0) {
      const list = [{ at, label }];
      lists.push(list);
      open.set(label.alphabet, list);
    } else if (label) open.get(label.alphabet)?.push({ at, label });
  }
  return lists;
}

const JOINS_BEFORE = /(?:\b(?:both|and|or|only|either|neither|nor|not|of|than)|[,&]|और|तथा|या) $/i;
const JOINS_AFTER = /^\s?(?:(?:and|or|nor|और|तथा|या)\s|[,&])/i;

/** The labels of the options that share a line with `first`. In "Both (b) and (c)" there are none. */
function labelsAfter(line: Line, first: Label, taken: Set<number>, needsGap: boolean) {
  const { text } = line;
  const before = ({ start }: Label) => text.slice(Math.max(start - 12, 0), start);
  const hasGap = (label: Label) => /(\t|\s\s)$/.test(before(label));
  const isMention = (label: Label) =>
    JOINS_BEFORE.test(before(label)) || JOINS_AFTER.test(text.slice(label.end, label.end + 12));
  const alike = labelsWithin(line).filter(
    ({ alphabet, signs, place, end }) =>
      alphabet === first.alphabet &&
      signs === first.signs &&
      !taken.has(place) &&
      end < text.trimEnd().length,
  );
  function from(last: Label): Label[] {
    const later = alike.filter(
      ({ place, start }) => place > last.place && text.slice(last.end, start).trim(),
    );
    const inTurn = needsGap ? [] : later.filter(({ place }) => place === last.place + 1);
    // In two columns, (c) stands beside (a) and (d) beside (b).
    const isBeside = (label: Label) =>
      !needsGap && taken.size === 2 && label.place === first.place + 2 && !isMention(label);
    const next =
      inTurn.find(hasGap) ??
      inTurn.find((label) => !isMention(label)) ??
      inTurn[0] ??
      later.find(hasGap) ??
      later.find(isBeside);
    return [last, ...(next ? from(next) : [])];
  }
  return from(first);
}

/** How many options a line holds, if it holds options. */
export function optionCount(line: Line) {
  const label = labelOf(line);
  return label ? labelsAfter(line, label, new Set(), false).length : 0;
}

function optionsOf(lines: Line[], list: Item[]) {
  const taken = new Set(list.map(({ label }) => label.place));
  const options: Option[] = [];
  for (const [index, { at, label }] of list.entries()) {
    const [line, ...rest] = lines.slice(at, list[index + 1]?.at);
    if (!line) continue;
    const labels = labelsAfter(line, label, taken, index > 0 && options.length === index);
    for (const [place, each] of labels.entries())
      options.push({ label: each, lines: [sliceLine(line, each.end, labels[place + 1]?.start)] });
    const last = options.at(-1);
    if (last) last.lines = last.lines.concat(rest);
  }
  return options;
}

const isFilled = (cell: Cell) => !cell.every(isBlank);

/** A cell's option, where a label may also stand alone in the cell before. */
function optionsInCells(cells: Cell[]) {
  const options: Option[] = [];
  for (const cell of cells.filter(isFilled).map(trimBlankLines)) {
    const [list] = labelOf(cell[0]) ? [cell.flatMap((line, at) => itemAt(line, at))] : [];
    const last = options.at(-1);
    if (last && !isFilled(last.lines)) last.lines = cell;
    else if (list) options.push(...optionsOf(cell, list.slice(0, MAX_ITEMS)));
    else return [];
  }
  return options;
}

function itemAt(line: Line, at: number) {
  const label = labelOf(line);
  return label ? [{ at, label }] : [];
}

/** Rows such as "(a) | 2 | 3", each value with its column's heading if there is one. */
function optionsInRows(rows: Cell[][]) {
  const hasHeader = !labelOf(rows[0]?.[0]?.[0]);
  const headings = hasHeader ? (rows[0] ?? []) : [];
  return rows.slice(Number(hasHeader)).map(([first = [], ...rest]) => {
    const whole = joinLines(first, ' ');
    const label = labelOf(whole);
    const values = [[sliceLine(whole, label?.end ?? 0)], ...rest].flatMap((cell, at) => {
      const parts = [headings[at] ?? [], cell].filter(isFilled).map((each) => joinLines(each, ' '));
      return isFilled(cell) ? joinLines(parts, ': ') : [];
    });
    return label && { label, lines: [joinLines(values, '; ')] };
  });
}

const inOrder = (options: Option[]) => options.toSorted((a, b) => a.label.place - b.label.place);

const isWholeList = (options: (Option | undefined)[]): options is Option[] =>
  options.length > 1 &&
  options.every((option) => option?.label.alphabet === options[0]?.label.alphabet && option) &&
  inOrder(options as Option[]).every(({ label }, at) => label.place === at);

/** More than any question's options. A longer list is not searched further. */
const MAX_ITEMS = 30;

export function optionsInTable({ table = [] }: Line) {
  if (table.length > MAX_ITEMS || table.some((row) => row.length > MAX_ITEMS)) return undefined;
  return [optionsInCells(table.flat()), optionsInRows(table)].find(isWholeList);
}

/** "Which is a prime? (a) 4 (b) 5 (c) 6", with the first option on the question's own line. */
function splitInlineOptions(lines: Line[]) {
  const at = lines.findLastIndex((line) => labelsWithin(line).some(({ place }) => place === 0));
  const line = lines[at];
  const firsts = line ? labelsWithin(line).filter(({ place, signs }) => place === 0 && signs !== '.') : [];
  const splits = firsts
    .slice(0, 3)
    .map(({ start }) => (line ? [sliceLine(line, 0, start), sliceLine(line, start)] : []));
  return splits.map((split) => lines.toSpliced(at, 1, ...split));
}

function lastList(lines: Line[]): QuestionParts | undefined {
  // A question may begin with an initial, as in "A. Rao wrote".
  const lists = listsIn(lines).filter(([first]) => first?.at !== 0 || first.label.signs !== '.');
  const [start, end] = [(list: Item[]) => list[0]?.at ?? 0, (list: Item[]) => list.at(-1)?.at ?? 0];
  const alphabetOf = (list?: Item[]) => list?.[0]?.label.alphabet;
  const recent = lists
    .slice(-MAX_ITEMS)
    .filter((list) => list.length > 1 || optionsOf(lines, list).length > 1);
  const latest = recent.toSorted((a, b) => end(a) - end(b)).at(-1);
  // Each option may hold a list of its own.
  const holdsLists = (outer: Item[]) =>
    recent.filter(
      (list) =>
        alphabetOf(list) === alphabetOf(latest) &&
        start(list) > start(outer) &&
        start(list) < end(outer) &&
        end(list) < end(outer),
    ).length >= Math.max(outer.length - 1, 1);
  // Two columns to be matched have their options after the last item, which then holds two lists.
  const isOuter = (outer: Item[]) =>
    holdsLists(outer) && recent.filter((list) => start(list) > end(outer)).length === 1;
  const list = recent.findLast(isOuter) ?? latest;
  if (!list) return undefined;
  return {
    stem: lines.slice(0, start(list)),
    options: optionsOf(lines, list.slice(0, MAX_ITEMS)),
    hasTwin: recent.some(
      (other) => start(other) < start(list) && other[0]?.label.written === list[0]?.label.written,
    ),
  };
}

/** Two labels within a sentence are otherwise more likely to be its parts. */
const isTrueOrFalse = ({ options }: QuestionParts) =>
  options.every(({ lines }) => /^(true|false|yes|no)$/i.test(plainTextOf(lines)));

export function findOptions(lines: Line[]): QuestionParts {
  const listed = lastList(lines);
  const tableAt = lines.findLastIndex((line) => line.table);
  const table = tableAt >= (listed?.stem.length ?? 0) ? lines[tableAt] : undefined;
  const isLast = !lines.slice(tableAt + 1).some((line) => labelOf(line));
  const tabled = table && isLast ? optionsInTable(table) : undefined;
  const parts =
    (tabled && { stem: lines.toSpliced(tableAt, 1), options: tabled }) ??
    (listed?.options.some((option) => option.lines.slice(1).some((line) => hasOptionsWithin(line)))
      ? undefined
      : listed) ??
    splitInlineOptions(lines)
      .map(lastList)
      .find((each) => each && (each.options.length > 2 || isTrueOrFalse(each))) ??
    listed;
  return parts ? { ...parts, options: inOrder(parts.options) } : { stem: lines, options: [] };
}

/** As in "Which are true? (a) 1 only (b) 2 only (c) both", after a list of statements. */
const hasOptionsWithin = (line: Line) =>
  labelsWithin(line).some(
    (label) => label.place === 0 && labelsAfter(line, label, new Set(), false).length > 2,
  );
