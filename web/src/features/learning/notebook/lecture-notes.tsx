import { ActionIcon, Button, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import { IconFileExport, IconPencil, IconTrash } from '@tabler/icons-react';
import type { CourseOutline } from '#shared/content/catalog/api';
import type { LectureNote } from '#shared/learning/notebook/api';
import { t } from '#shared/text/messages';
import { requestSeek } from '@/features/learning/items/playhead';
import { formatClockTime } from '@/lib/format';
import { notify, notifyFailure } from '@/lib/notify';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { sortNotes } from './markdown';
import { NoteForm, useNoteDraft } from './note-form';
import { NoteText } from './note-text';
import { useLectureNotes, useNoteChanges } from './queries';
import { useExport } from './use-export';
import classes from '@/features/learning/items/timed-list.module.css';

const EXCERPT = /^.{1,24}/su;

/** Distinguishes two notes with the same timestamp. */
function excerptOf(text: string) {
  const [start = ''] = EXCERPT.exec(text) ?? [];
  return start === text ? text : `${start}…`;
}

function Note({ note }: { note: LectureNote }) {
  const place = { lectureId: note.lectureId, noteId: note.id };
  const [draft, setDraft] = useNoteDraft(place);
  const { save, remove } = useNoteChanges(note.lectureId);
  const moment = formatClockTime(note.seconds);
  const undo = { label: t('Undo'), run: () => void save(note).catch(notifyFailure) };
  const discard = () =>
    remove(note.id).then(
      () =>
        notify({
          id: note.id,
          message: t('The note “{text}” is deleted.', { text: excerptOf(note.text) }),
          action: undo,
        }),
      notifyFailure,
    );

  if (draft) return <NoteForm {...place} />;
  return (
    <Group gap={0} wrap="nowrap" align="start">
      <button type="button" className={classes.line} onClick={() => requestSeek(note.seconds)}>
        <NoteText note={note} />
      </button>
      <ActionIcon aria-label={t('Edit the note at {time}', { time: moment })} onClick={() => setDraft(note)}>
        <IconPencil size={18} />
      </ActionIcon>
      <ActionIcon
        aria-label={t('Delete the note at {time}', { time: moment })}
        onClick={() => void discard()}
      >
        <IconTrash size={18} />
      </ActionIcon>
    </Group>
  );
}

export default function LectureNotes({ course, lectureId }: { course: CourseOutline; lectureId: string }) {
  const exporting = useExport(course);
  const onSuccess = (count: number) =>
    count > 0 || notify({ message: t('You have no notes in this course yet.') });
  return (
    <Paper component="section" aria-label={t('My notes')} withBorder radius="lg" p="sm">
      <Stack gap="xs">
        <NoteForm lectureId={lectureId} />
        <Loaded query={useLectureNotes(lectureId)} what={t('your notes')} skeleton={<Skeleton h={44} />}>
          {(notes) => sortNotes(notes).map((note) => <Note key={note.id} note={note} />)}
        </Loaded>
        <FormError error={exporting.error} />
        <Group justify="space-between" gap={0}>
          <Text size="sm" c="dimmed" px="xs">
            {t('Only you can see these.')}
          </Text>
          <Button
            variant="subtle"
            px="xs"
            leftSection={<IconFileExport size={18} aria-hidden />}
            loading={exporting.isPending}
            onClick={() => exporting.mutate(undefined, { onSuccess })}
          >
            {t("Export the course's notes")}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
