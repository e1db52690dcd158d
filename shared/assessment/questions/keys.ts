import type { AnswerKey } from '../grading/marking';

export const OPTION_LETTERS = 'ABCDEFGHIJ';

/** A stored question's answer key. Options are identified by index. */
export interface StoredAnswerKey {
  options?: readonly { correct: boolean }[];
  range?: readonly number[];
  /** Further keys, any one of which is right too. */
  alsoAccepted?: readonly AnswerKey<number>[];
  /** Everyone gets the marks, answered or not. The question then has no key. */
  marksToAll?: boolean;
}

/** The answer key as sent to a client. Options are identified by id. */
export interface ClientAnswerKey<Id = string> {
  correctOptions?: Id[];
  spellings?: string[];
  caseSensitive?: boolean;
  range?: [number, number];
  alsoAccepted?: ({ options: Id[] } | { range: [number, number] })[];
  marksToAll?: boolean;
}

/** The key of a choice or a numeric question. `idOf` maps an option's index to its id. */
export function toClientAnswerKey<Id>(
  { options, range: [least, greatest] = [], alsoAccepted, marksToAll }: StoredAnswerKey,
  idOf: (place: number) => Id,
): ClientAnswerKey<Id> {
  return {
    correctOptions: options?.flatMap(({ correct }, place) => (correct ? [idOf(place)] : [])),
    range: least === undefined || greatest === undefined ? undefined : [least, greatest],
    alsoAccepted: alsoAccepted?.map((key) =>
      'range' in key ? { range: [...key.range] } : { options: key.options.map(idOf) },
    ),
    marksToAll,
  };
}

/** Every answer that is right, the main one first. */
export function acceptedKeys<Id>({
  correctOptions = [],
  range,
  alsoAccepted = [],
  marksToAll,
}: ClientAnswerKey<Id>) {
  const main: AnswerKey<Id> = range ? { range } : { options: correctOptions };
  return marksToAll ? [] : [main, ...alsoAccepted];
}

export const keyByIndex = (question: StoredAnswerKey) => toClientAnswerKey(question, (place) => place);

/** The options of each right answer to a choice. */
export const rightOptionSets = <Id>(key: ClientAnswerKey<Id>) =>
  acceptedKeys(key).flatMap((each) => ('options' in each ? [each.options] : []));

export const letterAt = (place: number) => OPTION_LETTERS.charAt(place);
