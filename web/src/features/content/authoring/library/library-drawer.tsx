import { Checkbox, Skeleton, Tabs, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { LibraryQuestion, QuestionUse } from '#shared/assessment/library/api';
import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { hasCode } from '@/lib/api-error';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { Loaded } from '@/ui/loaded';
import { TabList } from '@/ui/staff/console-tabs';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { useUnsavedGuard } from '@/ui/staff/use-unsaved-guard';
import { LabelFields, MarksFields } from '../banks/detail-fields';
import { withQuestionsRefetch } from '../banks/queries';
import { QuestionEditor, type SaveRequest } from '../banks/question-editor';
import { toValues } from '../banks/question-form';
import { RichField } from '../banks/rich-field';
import { StatisticsPanel } from '../banks/statistics';
import { questionStatisticsQuery, useLibraryQuestion } from './queries';
import { QuestionHistory } from './question-history';
import { QuestionUses } from './question-uses';

const SIZE = '68rem';

interface Props {
  /** Absent for a new question, or once someone else has deleted it. */
  saved?: LibraryQuestion;
  uses?: QuestionUse[];
  onClose: () => void;
}

function describeSecrecy(question?: LibraryQuestion) {
  if (question?.inCertification) return 'A certification uses it, so it stays exam-only.';
  return question?.awaitsResults
    ? "A test uses it, so it is exam-only until that test's results are out. Tick this to keep it so afterwards."
    : 'No quiz, practice or revision card will show it.';
}

function Editor({ saved, uses = [], onClose }: Props) {
  const [opened] = useState(saved);
  const [initialValues] = useState(() => toValues(opened));
  const form = useForm({ initialValues });
  const wasMarked = !!opened?.examOnly && !opened.awaitsResults;
  const [examOnly, setExamOnly] = useState(wasMarked);
  const [tab, setTab] = useState<string | null>('edit');
  const guard = useUnsavedGuard(form.isDirty() || examOnly !== wasMarked);
  const statistics = useQuery(questionStatisticsQuery(opened ? [opened.id] : [])).data?.questions[
    opened?.id ?? ''
  ];

  async function save({ question, as, overwrites }: SaveRequest) {
    const replaced = overwrites ? saved : opened;
    const replaces = replaced && { id: replaced.id, stamp: replaced.stamp, as };
    const { changedDrafts } = await withQuestionsRefetch(
      staffApi.library.saveQuestion({ question, examOnly, replaces }),
    );
    notify({
      message: changedDrafts
        ? `Saved. Its ${uses.some(({ kind }) => kind === 'test') ? 'tests and quizzes' : 'quizzes'} get the correction when you publish their courses.`
        : 'Saved.',
    });
    guard.leaveSaved(onClose);
  }

  function restore(content: EditedQuestion) {
    const { subject, topic, difficulty, source, year, tags, marks, negativeMarks } = form.values;
    form.setValues({
      ...toValues(content),
      subject,
      topic,
      difficulty,
      source,
      year,
      tags,
      marks,
      negativeMarks,
    });
    setTab('edit');
  }

  const tabs = [
    { value: 'edit', label: 'Question' },
    { value: 'uses', label: `Used in (${saved?.useCount ?? 0})` },
    { value: 'history', label: 'History' },
  ];
  const editor = (
    <QuestionEditor
      form={form}
      opened={opened}
      isGone={!saved}
      aside={statistics && <StatisticsPanel statistics={statistics} format={opened?.format} />}
      onSave={save}
    >
      <RichField form={form} field="solution" label="Solution" />
      <LabelFields form={form} inLibrary />
      <MarksFields form={form} inLibrary />
      <Checkbox
        size="md"
        py={6}
        label="Exam-only"
        description={describeSecrecy(saved)}
        checked={examOnly}
        disabled={saved?.inCertification}
        onChange={({ currentTarget }) => setExamOnly(currentTarget.checked)}
      />
      {opened && (
        <Text size="xs" c="dimmed" className="breakable">
          Id: {opened.id}
        </Text>
      )}
    </QuestionEditor>
  );
  return (
    <DetailDrawer
      title={opened ? 'Edit the question' : 'New question'}
      size={SIZE}
      onClose={() => guard.leave(onClose)}
    >
      {opened ? (
        <Tabs value={tab} onChange={setTab}>
          <TabList tabs={tabs} />
          <Tabs.Panel value="edit">{editor}</Tabs.Panel>
          <Tabs.Panel value="uses">
            <QuestionUses question={saved ?? opened} uses={uses} />
          </Tabs.Panel>
          <Tabs.Panel value="history">
            {tab === 'history' && <QuestionHistory id={opened.id} onRestore={restore} />}
          </Tabs.Panel>
        </Tabs>
      ) : (
        editor
      )}
      {guard.question}
    </DetailDrawer>
  );
}

function StoredQuestion({ id, onClose }: { id: string; onClose: () => void }) {
  const query = useLibraryQuestion(id);
  const isGone = hasCode(query.error, 'not_found');
  if (query.data)
    return (
      <Editor saved={isGone ? undefined : query.data.question} uses={query.data.uses} onClose={onClose} />
    );
  return (
    <DetailDrawer title="Edit the question" size={SIZE} onClose={onClose}>
      {isGone ? (
        <Text>This question is not in the library. It may have been deleted.</Text>
      ) : (
        <Loaded query={query} what="the question" skeleton={<Skeleton h={420} />}>
          {() => null}
        </Loaded>
      )}
    </DetailDrawer>
  );
}

/** `id` may be `new`. */
export const LibraryDrawer = ({ id, onClose }: { id: string; onClose: () => void }) =>
  id === 'new' ? <Editor onClose={onClose} /> : <StoredQuestion id={id} onClose={onClose} />;
