import { reformat } from '#shared/assessment/questions/carry-translation';
import { MAX_QUESTION_LENGTH, questionLength } from '#shared/assessment/questions/question';
import { quoted, Unreadable } from '../../platform/file-problems';
import { passageKeyOf, type Question } from '../questions';
import { planChange } from './commit';
import type { Library } from './load';
import type { LibraryRecord } from './model';
import { getVersions } from './store';

/** The question with the passage of `edited`, and with its translation if the two are in one language. */
export function withPassage<Listed extends Question>(question: Listed, edited: Question) {
  const { passage, passageFormat } = edited;
  const own = question.translation;
  const translated = edited.translation?.language === own?.language ? edited.translation?.passage : undefined;
  const translation = own && {
    ...own,
    passage: translated ?? (own.passage && reformat(own.passage, question.passageFormat, passageFormat)),
  };
  const changed = { ...question, passage, passageFormat, translation };
  if (questionLength(changed) <= MAX_QUESTION_LENGTH) return changed;
  throw new Unreadable(
    `With this passage, the question ${quoted(question.text)} would be over the limit of ${MAX_QUESTION_LENGTH} characters.`,
  );
}

/**
 * The questions that get the passage of `edited`, which was in the group `formerKey`. There are none if it has only
 * left that group, for no passage or for another group's.
 */
export function rowsOnPassage({ rows }: Library, formerKey: string | undefined, edited: Question) {
  const key = passageKeyOf(edited);
  if (!key || !formerKey) return [];
  const all = [...rows.values()];
  const hasMoved = key !== formerKey && all.some(({ passageKey }) => passageKey === key);
  return hasMoved ? [] : all.filter(({ passageKey }) => passageKey === formerKey);
}

/** For `planChanges` or `updateLibrary`, with the result of `rowsOnPassage`. */
export const planPassage =
  (edited: Question) =>
  async ({ passageKey }: { passageKey?: string }, record: LibraryRecord | undefined) => {
    if (!record || record.deleted || record.passageKey !== passageKey) return [];
    const [latest] = await getVersions([record]);
    return latest ? planChange(record.id, record, { content: withPassage(latest.content, edited) }) : [];
  };
