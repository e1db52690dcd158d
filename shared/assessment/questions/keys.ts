import { type AnswerKey, judgeAnswer, type Outcome } from '../grading/marking';

export const OPTION_LETTERS = 'ABCDEFGHIJ';

/** A stored question's answer key. Options are identified by index. */
export interface StoredAnswerKey {
  options?: readonly { correct: boolean }[];
  range?: readonly [number, number];
  /** Further keys, any one of which is right too. */
  alsoAccepted?: readonly AnswerKey<number>[];
  /** Everyone gets the marks, answered or not. The question then has no key. */
  marksToAll?: boolean;
}

/** The answer key as sent to a client. Options are identified by id. */
export interface ClientAnswerKey<Id = string> {
  correctOptions?: readonly Id[];
  range?: readonly [number, number];
  alsoAccepted?: readonly AnswerKey<Id>[];
  marksToAll?: boolean;
}

/** `differenceIdOf` maps an option's index to its id. */
export function toClientAnswerKey<Id>(
  { options, range, alsoAccepted, marksToAll }: StoredAnswerKey,
  idOf: (place: number) => Id,
) {
  return {
    correctOptions: options?.flatMap(({ correct }, place) => (correct ? [idOf(place)] : [])),
    range: range && ([...range] as [number, number]),
    alsoAccepted: alsoAccepted?.map((key) =>
      'range' in key ? { range: [...key.range] as [number, number] } : { options: key.options.map(idOf) },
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

export function outcomeOf<Id>(key: ClientAnswerKey<Id>, answer?: readonly Id[] | number | null): Outcome {
  const outcomes = acceptedKeys(key).map((each) => judgeAnswer(each, answer));
  return key.marksToAll || outcomes.includes('right') ? 'right' : (outcomes[0] ?? 'left');
}

/** `A, C` or `4.4 to 4.6`, for each key. */
export const keyTexts = <Id>(key: ClientAnswerKey<Id>, letterOf: (id: Id) => string) =>
  acceptedKeys(key).map((each) =>
    'range' in each
      ? [...new Set(each.range)].join(' to ')
      : each.options.map(letterOf).toSorted().join(', '),
  );

export const letterAt = (place: number) => OPTION_LETTERS.charAt(place);

export const describeKey = (question: StoredAnswerKey) =>
  question.marksToAll ? 'Marks to all' : keyTexts(keyByIndex(question), letterAt).join(' or ');
