import { Anchor, Button, NativeSelect, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { QuestionStatistics } from '#shared/assessment/grading/staff-api';
import type { StudioCourse } from '#shared/content/authoring/api';
import type { BankQuestion } from '#shared/content/authoring/banks-api';
import { pluralize } from '#shared/pluralize';
import { libraryQuestionPath } from '@/features/content/catalog/studio-paths';
import { staffApi } from '@/lib/staff-api';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { labelsToChoices } from '@/ui/staff/choices';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { useUnsavedGuard } from '@/ui/staff/use-unsaved-guard';
import { itemsOf } from '../queries';
import { TestQuestionFields, worthIn } from '../tests/question-fields';
import { LabelFields, MarksFields } from './detail-fields';
import { withQuestionsRefetch } from './queries';
import { QuestionEditor, type SaveRequest } from './question-editor';
import { toValues } from './question-form';
import { RichField } from './rich-field';
import { StatisticsPanel } from './statistics';

interface Props {
  course: StudioCourse;
  bankId: string;
  isShuffled: boolean;
  /** The stored question. Absent for a new question, or once someone else has removed it. */
  saved?: BankQuestion;
  statistics?: QuestionStatistics;
  onClose: () => void;
}

function LibraryNote({ id, otherUses }: BankQuestion) {
  return (
    <Text size="sm" c="dimmed">
      {otherUses > 0 &&
        `It is also used in ${pluralize(otherUses, 'other place')}, whose drafts get a correction too. `}
      <Anchor component={Link} to={libraryQuestionPath(id)} inherit underline="always">
        See its uses and history in the library
      </Anchor>
    </Text>
  );
}

export function QuestionDrawer({ course, bankId, isShuffled, saved, statistics, onClose }: Props) {
  const [opened] = useState(saved);
  const test = itemsOf(course).find(({ id }) => id === bankId)?.test;
  const [initialValues] = useState(() => {
    const values = toValues(opened);
    return opened ? values : { ...values, section: test?.outline.sections.at(-1)?.name ?? '' };
  });
  const form = useForm({ initialValues });
  const [isRemoving, setRemoving] = useState(false);
  const guard = useUnsavedGuard(form.isDirty());
  const closeAfter = (change: Promise<unknown>) =>
    withQuestionsRefetch(change).then(() => guard.leaveSaved(onClose));
  const save = ({ question, as, overwrites }: SaveRequest) =>
    closeAfter(
      staffApi.studioBanks.saveQuestion({
        bankId,
        question,
        as,
        replaces: (overwrites ? saved : opened)?.stamp,
      }),
    );
  const chapters = Object.fromEntries(course.chapters.map(({ id, name }) => [id, name]));

  return (
    <DetailDrawer
      title={opened ? 'Edit the question' : 'New question'}
      size="68rem"
      onClose={() => guard.leave(onClose)}
    >
      <QuestionEditor
        form={form}
        opened={opened}
        isGone={!saved}
        isShuffled={isShuffled}
        worthOf={test && ((question) => worthIn(test.fields, question))}
        aside={statistics && <StatisticsPanel statistics={statistics} format={opened?.format} />}
        actions={
          saved && (
            <Button variant="light" color="red" onClick={() => setRemoving(true)}>
              Remove
            </Button>
          )
        }
        onSave={save}
      >
        {bankId === course.id ? (
          <NativeSelect
            label="Chapter to revise if it is missed"
            data={labelsToChoices({ '': 'None', ...chapters })}
            {...form.getInputProps('chapterId')}
          />
        ) : (
          <>
            <RichField form={form} field="solution" label="Solution" />
            {test ? <TestQuestionFields form={form} test={test} /> : <MarksFields form={form} />}
          </>
        )}
        <LabelFields form={form} inTest={!!test} />
        {opened && <LibraryNote {...opened} />}
      </QuestionEditor>
      {guard.question}
      {isRemoving && saved && (
        <ConfirmDialog
          title="Remove the question?"
          text="It is no longer asked here once you publish. Past attempts and the library keep it."
          yes="Remove"
          onConfirm={() => closeAfter(staffApi.studioBanks.removeQuestion({ bankId, stamp: saved.stamp }))}
          onClose={() => setRemoving(false)}
        />
      )}
    </DetailDrawer>
  );
}
