import { type ListedNote, notebookApi } from '#shared/learning/notebook/api';
import { handle } from '../../platform/http/handle';
import { withItems } from '../items';
import { findNotes } from './store';

const PAGE_SIZE = 50;

/**
 * DynamoDB has no case-insensitive match, so a search reads this many notes per call and filters in memory.
 */
const SEARCH_BATCH_SIZE = 300;

const foldCase = (text: string) => text.normalize('NFKC').toLowerCase();

function matchesAllWords(words: string[], { text, lecture }: ListedNote) {
  const searched = foldCase([text, lecture?.name, lecture?.courseName].join(' '));
  return words.every((word) => searched.includes(word));
}

export const listNotes = handle(notebookApi.listNotes, async ({ user, input }) => {
  const words = foldCase(input.q ?? '').match(/\S+/g) ?? [];
  const page = await findNotes(user.id, words.length > 0 ? SEARCH_BATCH_SIZE : PAGE_SIZE, input.cursor);
  const described = await withItems(page.items.map((note) => ({ id: note.lectureId, note })));
  return {
    items: described
      .map(({ note, item }) => ({ ...note, lecture: item }))
      .filter((note) => matchesAllWords(words, note)),
    cursor: page.cursor,
  };
});
