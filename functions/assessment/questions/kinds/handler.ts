import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import type { Question, QuestionWithout, StoredKey } from '#shared/assessment/questions/question';
import { quoted, Unreadable } from '../../../platform/file-problems';
import type { AnswerStyle } from '../formats/choices';
import type { KeyedOption } from '../formats/key';
import type { ParsedQuestion } from '../formats/parsed';

/** A question's kind, its options and its key. */
export type Key = QuestionWithout<'text'>;

/** What the server does differently for one kind of question. Each refusal is an `Unreadable`. */
export interface KindHandler<Of extends Question> {
  /** From any file. `styles` are the ways in which the file's other answers name their options. */
  read(
    found: ParsedQuestion,
    options: KeyedOption[],
    styles: Set<AnswerStyle>,
  ): { key: Key; warnings: string[] };
  fromEdited(edited: EditedQuestion): Key;
  check(question: Of): void;
  /** Its cells in a table, from which `read` gives the same question. */
  cellsOf(question: Of): { answer: string; options?: string[]; matches?: string[] };
  /**
   * The question as it was asked, with the key of `current`. Old answers hold options by index, so those keep their
   * indexes. Undefined if the old answers cannot be judged.
   */
  correct(asked: Of, current: Question): Question | undefined;
}

export function requireDistinct(texts: string[], plural: string) {
  const twice = texts.find((text, index) => texts.indexOf(text) < index);
  if (twice) throw new Unreadable(`Two ${plural} read ${quoted(twice)}. Change or remove one.`);
}

/** An edited question's further keys, without repeats of each other or of its main key. */
export function keysBesides(main: object, { alsoAccepted, marksToAll }: EditedQuestion) {
  const sorted = alsoAccepted?.map((key): StoredKey =>
    'range' in key ? key : { options: key.options.toSorted((a, b) => a - b) },
  );
  const others = new Map(sorted?.map((key) => [JSON.stringify(key), key]));
  others.delete(JSON.stringify(main));
  return marksToAll ? undefined : [...others.values()];
}
