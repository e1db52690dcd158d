import { Button, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { IconBrandYoutube, IconListCheck, IconStopwatch } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Pattern } from '#shared/assessment/tests/settings';
import type { StudioChapter } from '#shared/content/authoring/api';
import { PAID_YOUTUBE } from '#shared/content/authoring/limits';
import { parseId } from '#shared/content/catalog/ids';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { FormError } from '@/ui/form-error';
import { ChooseFiles } from '../choose-files';
import { NameDialog } from '../name-dialog';
import { editCourse, notifyOnFailure } from '../queries';
import { PATTERN_CHOICES } from '../tests/patterns';
import { uploadTo } from '../uploads/queue';
import { addVideos } from './add-videos';

const QUIET = { variant: 'subtle', color: 'gray', c: 'inherit', px: 'sm' } as const;

export function AddToChapter({ chapter }: { chapter: StudioChapter }) {
  const { id, items } = chapter;
  const { courseId } = parseId(id);
  const navigate = useNavigate();
  const [linking, setLinking] = useState(false);
  const [namingTest, setNamingTest] = useState(false);
  const adding = useMutation({ mutationFn: (files: File[]) => addVideos(chapter, files) });
  const lacks = (wanted: string) => !items.some(({ kind }) => kind === wanted);
  const addQuiz = () =>
    notifyOnFailure(
      editCourse(courseId, { type: 'addQuiz', id }).then(({ added: [quizId = ''] }) =>
        navigate(bankPath(quizId)),
      ),
    );
  return (
    <Stack gap="xs">
      <Group gap={0}>
        <Text size="sm" c="dimmed" px={6}>
          Add
        </Text>
        <ChooseFiles {...QUIET} kinds={['video', 'captions', 'picture']} onPickSeveral={adding.mutate}>
          Videos
        </ChooseFiles>
        <Button
          {...QUIET}
          leftSection={<IconBrandYoutube size={18} aria-hidden />}
          onClick={() => setLinking(true)}
        >
          YouTube
        </Button>
        {(['notes', 'slides'] as const).filter(lacks).map((slot) => (
          <ChooseFiles
            key={slot}
            {...QUIET}
            kinds={['document']}
            onPick={(file) => uploadTo({ id, slot }, file)}
          >
            {slot === 'notes' ? 'Notes' : 'Slides'}
          </ChooseFiles>
        ))}
        {lacks('quiz') && (
          <Button {...QUIET} leftSection={<IconListCheck size={18} aria-hidden />} onClick={addQuiz}>
            Quiz
          </Button>
        )}
        <Button
          {...QUIET}
          aria-label="Add test"
          leftSection={<IconStopwatch size={18} aria-hidden />}
          onClick={() => setNamingTest(true)}
        >
          Test
        </Button>
      </Group>
      <FormError error={adding.error} />
      {namingTest && (
        <NameDialog
          title="Add a test"
          yes="Add"
          onSubmit={({ name, field }) =>
            editCourse(courseId, { type: 'addTest', id, name, pattern: field('pattern') as Pattern }).then(
              ({ added: [testId = ''] }) => navigate(bankPath(testId)),
            )
          }
          onClose={() => setNamingTest(false)}
        >
          <NativeSelect
            label="Pattern"
            name="pattern"
            description="It fills in the time, the marking and the tie rules, which you can then change."
            data={PATTERN_CHOICES}
          />
        </NameDialog>
      )}
      {linking && (
        <NameDialog
          title="Add a YouTube lecture"
          yes="Add"
          onSubmit={({ name, field }) =>
            editCourse(courseId, { type: 'addLectures', id, lectures: [{ name, youtube: field('youtube') }] })
          }
          onClose={() => setLinking(false)}
        >
          <TextInput
            label="YouTube link"
            name="youtube"
            description={PAID_YOUTUBE}
            required
            autoComplete="off"
          />
        </NameDialog>
      )}
    </Stack>
  );
}
