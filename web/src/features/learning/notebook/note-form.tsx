import { Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useStore } from 'jotai';
import { useEffect } from 'react';
import { MAX_NOTE_LENGTH } from '#shared/learning/limits';
import type { LectureNote } from '#shared/learning/notebook/api';
import { t } from '#shared/text/messages';
import { playheadAtom } from '@/features/learning/items/playhead';
import { useDraft } from '@/lib/drafts';
import { formatClockTime } from '@/lib/format';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { WritingBox } from '@/ui/writing-box';
import { useNoteChanges } from './queries';

interface Props {
  lectureId: string;
  /** The note to change. Without one, the form adds notes. */
  noteId?: string;
}

/** A draft has no timestamp until the video's starting point is known. */
type Draft = Omit<LectureNote, 'seconds'> & { seconds?: number };

/** A note is being edited for as long as it has a draft. */
export const useNoteDraft = ({ lectureId, noteId = 'new' }: Props) =>
  useDraft<Draft>(`note ${lectureId} ${noteId}`);

export function NoteForm({ lectureId, noteId }: Props) {
  const store = useStore();
  const [draft, setDraft] = useNoteDraft({ lectureId, noteId });
  const { save } = useNoteChanges(lectureId);
  const drop = () => setDraft(undefined);
  const saving = useMutation({ mutationFn: save, onSuccess: drop });

  const seconds = draft?.seconds;

  // A note's timestamp is when the student began typing, since the video may play on.
  useEffect(() => {
    if (!draft || seconds !== undefined) return undefined;
    function stamp() {
      const playhead = store.get(playheadAtom);
      if (playhead !== undefined)
        setDraft((now) => now && { ...now, seconds: now.seconds ?? Math.floor(playhead) });
    }
    stamp();
    return store.sub(playheadAtom, stamp);
  }, [draft, seconds, setDraft, store]);

  function type(text: string) {
    const fresh = { id: crypto.randomUUID(), lectureId };
    setDraft(text || noteId ? { ...(draft ?? fresh), text } : undefined);
  }

  return (
    <Stack gap="xs">
      <WritingBox
        maxLength={MAX_NOTE_LENGTH}
        aria-label={noteId ? t('Edit the note') : t('Add a note')}
        placeholder={t('Add a note at this moment')}
        readOnly={saving.isPending}
        value={draft?.text ?? ''}
        onChange={type}
      />
      <FormError error={saving.error} />
      {draft && (
        <FormButtons
          disabled={!draft.text.trim() || seconds === undefined}
          loading={saving.isPending}
          onClick={() =>
            seconds !== undefined && saving.mutate({ ...draft, seconds, text: draft.text.trim() })
          }
          onCancel={drop}
        >
          {seconds === undefined
            ? t('Waiting for the video')
            : t('Save at {time}', { time: formatClockTime(seconds) })}
        </FormButtons>
      )}
    </Stack>
  );
}
