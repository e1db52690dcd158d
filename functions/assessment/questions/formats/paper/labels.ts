/** The labels of options and of other lists. */
import type { Line } from './lines';
import { lineStartOf } from './patterns';

const ALPHABETS = {
  letter: 'a b c d e f g h i j k l'.split(' '),
  number: '1 2 3 4 5 6 7 8 9 10 11'.split(' '),
  roman: 'i ii iii iv v vi vii viii ix x'.split(' '),
  hindi: 'क ख ग घ ङ'.split(' '),
  hindiAbc: 'अ ब स द य'.split(' '),
  hindiSpelt: 'ए बी सी डी ई'.split(' '),
};

export type Alphabet = keyof typeof ALPHABETS;

export interface Label {
  name: string;
  /** As in `(A)`. */
  written: string;
  alphabet: Alphabet;
  place: number;
  /** The label's punctuation: brackets or a full stop. */
  signs: string;
  start: number;
  end: number;
}

const NAME = String.raw`([a-l]|[ivx]{1,4}|\d\d?|[\u0905-\u0939]ी?)`;
const LABEL = String.raw`(?:([([]) ?${NAME} ?[)\]]\.?|${NAME}(\.?\)|\.(?=\s|$|[^\p{Ll}\d.](?!\.))))`;
const FIRST_LABEL = new RegExp(String.raw`^\s*(?:[Oo]ption )?${anyCase(LABEL)}`, 'u');
const LATER_LABEL = new RegExp(String.raw`(?<=\s)${anyCase(LABEL)}`, 'gu');

/** The flag `i` would make `\p{Ll}` match capitals too. */
function anyCase(pattern: string) {
  return pattern.replaceAll('[a-l]', '[a-lA-L]').replaceAll('[ivx]', '[ivxIVX]');
}

const LABEL_INDEXES = new Map(
  Object.entries(ALPHABETS).flatMap(([alphabet, names]) =>
    names.map((name, place) => [name, { alphabet: alphabet as Alphabet, place }] as const),
  ),
);

function toLabel(found: RegExpExecArray, isAfterH = false): Label | undefined {
  const [written, bracket, enclosed, bare, closer = ''] = found;
  const name = (enclosed ?? bare ?? '').toLowerCase();
  const known =
    name === 'i' && isAfterH ? { alphabet: 'letter' as const, place: 8 } : LABEL_INDEXES.get(name);
  return (
    known && {
      name,
      written: written.trim(),
      ...known,
      signs: bracket ?? closer,
      start: found.index,
      end: found.index + written.length,
    }
  );
}

/** After H, I is a letter and no Roman numeral. */
export function labelOf(line?: Line, isAfterH = false) {
  const found = FIRST_LABEL.exec(lineStartOf(line));
  return found ? toLabel(found, isAfterH) : undefined;
}

const MAX_LABELS_IN_LINE = 60;

/** What could be labels within a line, after its start. */
export function labelsWithin({ text, isFenced }: Line) {
  const labels: Label[] = [];
  for (const found of isFenced ? [] : text.matchAll(LATER_LABEL)) {
    const label = toLabel(found);
    if (label && labels.push(label) === MAX_LABELS_IN_LINE) break;
  }
  return labels;
}
