import {
  Alert,
  Button,
  Divider,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { MAX_TEST_MINUTES, MAX_TEST_QUESTIONS } from '#shared/assessment/grading/attempts';
import type { StudioCourse, StudioItem } from '#shared/content/authoring/api';
import type { ItemFields } from '#shared/content/authoring/edits';
import { MAX_NAME_LENGTH, MINUTES_PER_QUESTION, PAID_YOUTUBE } from '#shared/content/authoring/limits';
import { beginPreview } from '@/features/content/catalog/previewing';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { NumberField } from '@/ui/number-field';
import { toChoices } from '@/ui/staff/choices';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { ChooseFiles } from '../choose-files';
import { PaidCheckbox } from '../paid-checkbox';
import { editCourse, notifyOnFailure } from '../queries';
import { SharedForm, useSharedForm } from '../shared-form';
import { uploadTo } from '../uploads/queue';
import { UploadTray } from '../uploads/tray';
import { factsOf, titleOf } from './item-row';
import { LectureFiles } from './lecture-files';
import { RemoveDialog } from './remove-dialog';
import { ShuffleField } from './shuffle-field';

type Form = ReturnType<typeof useSharedForm<ItemFields>>;

const MARKINGS = [
  { value: 'negative', label: '2 marks each, 0.33 off for a wrong answer' },
  { value: 'gate', label: "Each question's own marks, as in GATE" },
];

function QuizFields({ form }: { form: Form }) {
  return (
    <>
      <SimpleGrid cols={2}>
        <NumberField
          label="Questions asked"
          placeholder="All"
          {...form.number('questions', MAX_TEST_QUESTIONS)}
        />
        <NumberField
          label="Minutes"
          placeholder={`${MINUTES_PER_QUESTION} a question`}
          {...form.number('minutes', MAX_TEST_MINUTES)}
        />
      </SimpleGrid>
      <NativeSelect label="Marking at level 2" data={MARKINGS} {...form.text('marking')} />
      <ShuffleField {...form.flag('shuffleOptions')} />
    </>
  );
}

function YoutubeFields({ form }: { form: Form }) {
  const { youtube, paid } = form.values;
  return (
    <>
      <Group gap="sm" align="end">
        <TextInput
          label="YouTube link"
          description="A link with a start time begins there."
          placeholder="In place of a video file"
          flex="1 1 14rem"
          {...form.text('youtube')}
        />
        {youtube && <TextInput label="Duration" placeholder="12:34" w="7rem" {...form.text('duration')} />}
      </Group>
      {youtube && paid && <Alert color="orange">{PAID_YOUTUBE}</Alert>}
    </>
  );
}

interface Props {
  course: StudioCourse;
  item: StudioItem;
  onClose: () => void;
}

export function ItemDrawer({ course, item, onClose }: Props) {
  const { id, kind } = item;
  const chapterId = course.chapters.find(({ items }) => items.includes(item))?.id ?? '';
  const form = useSharedForm(item.fields, (changes) =>
    editCourse(course.id, { type: 'item', id, ...changes }),
  );
  const [removing, setRemoving] = useState(false);
  const isPdf = kind === 'notes' || kind === 'slides';

  return (
    <DetailDrawer title={titleOf(item)} size="34rem" onClose={() => form.guard.leave(onClose)}>
      <Stack gap="lg">
        <SharedForm form={form}>
          {!isPdf && <TextInput label="Name" required maxLength={MAX_NAME_LENGTH} {...form.text('name')} />}
          <PaidCheckbox py={6} {...form.flag('paid')} />
          {kind === 'lecture' && <YoutubeFields form={form} />}
          {kind === 'lecture' && (
            <Textarea
              label="Chapter marks"
              description="A time and a title on each line. Students can jump to them."
              placeholder={'0:00 Introduction\n4:05 Examples'}
              rows={3}
              resize="vertical"
              {...form.text('chapterMarks')}
            />
          )}
          {kind === 'quiz' && <QuizFields form={form} />}
        </SharedForm>
        <Divider />
        {kind === 'lecture' ? (
          <>
            <LectureFiles item={item} />
            <NativeSelect
              label="Chapter"
              description="Choosing another moves the lecture to its end."
              data={toChoices(course.chapters)}
              value={chapterId}
              onChange={(event) =>
                notifyOnFailure(
                  editCourse(course.id, { type: 'move', id, chapterId: event.currentTarget.value }),
                )
              }
            />
          </>
        ) : (
          <Group gap="sm">
            {isPdf ? (
              <ChooseFiles
                kinds={['document']}
                onPick={(file) => uploadTo({ id: chapterId, slot: kind }, file)}
              >
                Replace the PDF
              </ChooseFiles>
            ) : (
              <Button component={Link} to={bankPath(id)} variant="default">
                Edit the questions
              </Button>
            )}
            <Text size="sm" c="dimmed">
              {factsOf(item)}
            </Text>
          </Group>
        )}
        <Divider />
        <Group justify="space-between">
          <Button variant="light" color="red" onClick={() => setRemoving(true)}>
            Remove
          </Button>
          {item.ready && (
            <Button component={Link} to={item.path} variant="default" onClick={() => beginPreview(course.id)}>
              Preview
            </Button>
          )}
        </Group>
        <UploadTray
          where={({ target }) => target.id === id || (target.id === chapterId && target.slot === kind)}
        />
      </Stack>
      {removing && <RemoveDialog what={`the ${kind}`} thing={item} onClose={() => setRemoving(false)} />}
    </DetailDrawer>
  );
}
