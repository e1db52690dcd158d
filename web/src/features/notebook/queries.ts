import type { LectureNote } from '#shared/api/notebook';
import { api } from '../../lib/api';
import { personalKey, usePersonalQuery, useUserId } from '../../lib/me';
import { deliver, waiting } from '../../lib/offline/outbox';
import { queryClient } from '../../lib/query-client';

async function fetchNotes(lectureId: string): Promise<LectureNote[]> {
  const unsent = waiting('saveNote', 'deleteNote').filter(({ input }) => input.lectureId === lectureId);
  const { notes } = await api.notebook.listLectureNotes({ lectureId });
  return [
    ...notes.filter(({ id }) => !unsent.some(({ input }) => input.id === id)),
    ...unsent.flatMap((change) => (change.kind === 'saveNote' ? change.input : [])),
  ];
}

export const useLectureNotes = (lectureId: string) =>
  usePersonalQuery(['notebook', lectureId], () => fetchNotes(lectureId));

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
    save: (note: LectureNote) => deliver('saveNote', note).then(() => replace(note.id, note)),
    remove: (id: string) => deliver('deleteNote', { lectureId, id }).then(() => replace(id)),
  };
}
