import { type ListedNote, notebookApi } from '#shared/learning/notebook/api';
import { handle } from '../../platform/http/handle';
import { withItems } from '../items';
import { findNotes } from './store';

const PAGE_SIZE = 50;

/**
 * DynamoDB has no case-insensitive match, so a search reads this many notes per call and filters in memory.
 */
const SEARCHED_AT_ONCE = 300;

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

function hasAll(words: string[], { text, lecture }: ListedNote) {
  const searched = folded([text, lecture?.name, lecture?.courseName].join(' '));
  return words.every((word) => searched.includes(word));
}

export const listNotes = handle(notebookApi.listNotes, async ({ user, input }) => {
  const words = folded(input.q ?? '').match(/\S+/g) ?? [];
  const page = await findNotes(user.id, words.length > 0 ? SEARCHED_AT_ONCE : PAGE_SIZE, input.cursor);
  const described = await withItems(page.items.map((note) => ({ id: note.lectureId, note })));
  return {
    items: described
      .map(({ note, item }) => ({ ...note, lecture: item }))
      .filter((note) => hasAll(words, note)),
    cursor: page.cursor,
  };
});
