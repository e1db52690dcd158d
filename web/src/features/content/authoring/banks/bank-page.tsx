import { Button, Group, NativeSelect, Skeleton, Stack } from '@mantine/core';
import { IconListCheck, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { StudioCourse } from '#shared/content/authoring/api';
import { pluralize } from '#shared/pluralize';
import { editorPath, LIBRARY_PATH } from '@/features/content/catalog/studio-paths';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { SearchFilter } from '@/ui/staff/search-filter';
import { ChooseFiles } from '../choose-files';
import { EditorHeader } from '../editor-header';
import { itemsOf } from '../queries';
import { ImportDialog } from './import-dialog';
import { useQuestions, useStatistics } from './queries';
import { QuestionDrawer } from './question-drawer';
import { QuestionTable } from './question-table';
import { Regrade } from './regrade';
import { ShuffleNotice } from './shuffle-notice';

const ORDERS = [
  { value: '', label: "In the bank's order" },
  { value: 'hardest', label: 'Hardest first' },
];

interface Props {
  course: StudioCourse;
  bankId: string;
}

function Bank({ course, bankId, title, isShuffled }: Props & { title: string; isShuffled: boolean }) {
  const filters = useFilters();
  const [query, statistics] = [useQuestions(bankId), useStatistics(bankId)];
  const [files, setFiles] = useState<File[]>();
  const [isQuiz, opened] = [bankId !== course.id, filters.get('question')];
  return (
    <Stack gap="sm">
      <EditorHeader
        back={{ to: editorPath(course.id) + (isQuiz ? '' : '?tab=certification'), label: course.fields.name }}
        title={title}
        caption={query.data && pluralize(query.data.length, 'question')}
        state={course.state}
      >
        <Group gap="xs">
          <Button component={Link} to={`${LIBRARY_PATH}?for=${bankId}`} variant="default" px="sm">
            From the library
          </Button>
          <ChooseFiles kinds={['questions', 'picture']} onPickSeveral={setFiles}>
            Import
          </ChooseFiles>
          <Button
            leftSection={<IconPlus size={18} aria-hidden />}
            onClick={() => filters.set({ question: 'new' })}
          >
            Add a question
          </Button>
        </Group>
      </EditorHeader>
      <Regrade bankId={bankId} isQuiz={isQuiz} statistics={statistics} questions={query.data} />
      <Loaded query={query} what="the questions" skeleton={<Skeleton h={320} />}>
        {(questions) => (
          <>
            {questions.length === 0 ? (
              <Message
                icon={IconListCheck}
                tone="teal"
                level={3}
                title="No questions yet"
                text="Write them here, take them from the library, or import a Word file, a spreadsheet, a typed paper, or an export from Moodle. Choose any pictures that it names together with it."
              />
            ) : (
              <>
                <Group gap="xs">
                  <SearchFilter label="Search questions" />
                  <NativeSelect
                    aria-label="Order"
                    data={ORDERS}
                    value={filters.get('order')}
                    onChange={(event) => filters.set({ order: event.currentTarget.value })}
                  />
                </Group>
                {isShuffled && <ShuffleNotice questions={questions} />}
                <QuestionTable
                  questions={questions}
                  isQuiz={isQuiz}
                  isShuffled={isShuffled}
                  statistics={statistics.data?.questions}
                />
              </>
            )}
            {opened && (
              <QuestionDrawer
                key={opened}
                course={course}
                bankId={bankId}
                isShuffled={isShuffled}
                saved={questions.find(({ id }) => id === opened)}
                statistics={statistics.data?.questions[opened]}
                onClose={() => filters.set({ question: '' })}
              />
            )}
          </>
        )}
      </Loaded>
      {files && <ImportDialog bankId={bankId} files={files} onClose={() => setFiles(undefined)} />}
    </Stack>
  );
}

export default function BankPage({ course, bankId }: Props) {
  const quiz = itemsOf(course).find(({ id, kind }) => id === bankId && kind === 'quiz');
  if (!quiz && !(bankId === course.id && course.certification)) return <NotFound />;
  return (
    <Bank
      course={course}
      bankId={bankId}
      isShuffled={!!(quiz ?? course.certification)?.fields.shuffleOptions}
      title={quiz ? `Quiz: ${quiz.fields.name}` : 'Certification questions'}
    />
  );
}
