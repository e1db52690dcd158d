import type { LectureNote } from '#shared/learning/notebook/api';
import { api } from '@/lib/api';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { sendOrEnqueue, pendingOfKind } from '@/lib/offline/outbox';
import { usePagedQuery } from '@/lib/paged';
import { queryClient } from '@/lib/query-client';

const pendingNoteChanges = (lectureId: string) =>
  pendingOfKind('saveNote', 'deleteNote').filter(({ input }) => input.lectureId === lectureId);

function withPendingChanges(
  notes: LectureNote[],
  unsent: ReturnType<typeof pendingNoteChanges>,
): LectureNote[] {
  return [
    ...notes.filter(({ id }) => !unsent.some(({ input }) => input.id === id)),
    ...unsent.flatMap((change) => (change.kind === 'saveNote' ? change.input : [])),
  ];
}

async function fetchNotes(lectureId: string) {
  const unsent = pendingNoteChanges(lectureId);
  return withPendingChanges((await api.notebook.listLectureNotes({ lectureId })).notes, unsent);
}

export const useLectureNotes = (lectureId: string) =>
  usePersonalQuery(['notebook', lectureId], () => fetchNotes(lectureId), {
    // The offline cache lacks a note whose page was closed while its request hung.
    select: (notes) => withPendingChanges(notes, pendingNoteChanges(lectureId)),
  });

/** A search may read many notes and match none, and the server then gives only a cursor. */
async function fetchMatches(q: string, cursor?: string) {
  let page = await api.notebook.listNotes({ q, cursor });
  while (page.items.length === 0 && page.cursor)
    page = await api.notebook.listNotes({ q, cursor: page.cursor });
  return page;
}

/** The whole list is cached offline, but searches are not. */
export const useAllNotes = (q: string) =>
  usePagedQuery(q ? ['note-search', q] : ['notebook', 'all'], (cursor) => fetchMatches(q, cursor));

export function useNoteChanges(lectureId: string) {
  const queryKey = personalKey(useUserId(), ['notebook', lectureId]);
  async function replace(id: string, ...notes: LectureNote[]) {
    await queryClient.cancelQueries({ queryKey });
    const hasLoaded = !!queryClient.getQueryData(queryKey);
    queryClient.setQueryData<LectureNote[]>(queryKey, (before = []) => [
      ...before.filter((note) => note.id !== id),
      ...notes,
    ]);
    if (!hasLoaded) void queryClient.invalidateQueries({ queryKey });
  }
  return {
    save: (note: LectureNote) => sendOrEnqueue('saveNote', note).then(() => replace(note.id, note)),
    remove: (id: string) => sendOrEnqueue('deleteNote', { lectureId, id }).then(() => replace(id)),
  };
}
