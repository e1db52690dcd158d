import { Group, NativeSelect, Skeleton, Stack } from '@mantine/core';
import type { StudioCourse } from '#shared/content/authoring/api';
import { pluralize } from '#shared/pluralize';
import { editorPath } from '@/features/content/catalog/studio-paths';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { SearchFilter } from '@/ui/staff/search-filter';
import { EditorHeader } from '../editor-header';
import { itemsOf } from '../queries';
import { AddQuestions, NoQuestions } from './add-questions';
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
  const [isQuiz, opened] = [bankId !== course.id, filters.get('question')];
  return (
    <Stack gap="sm">
      <EditorHeader
        back={{ to: editorPath(course.id) + (isQuiz ? '' : '?tab=certification'), label: course.fields.name }}
        title={title}
        caption={query.data && pluralize(query.data.length, 'question')}
        state={course.state}
      >
        <AddQuestions bankId={bankId} />
      </EditorHeader>
      <Regrade bankId={bankId} isQuiz={isQuiz} statistics={statistics} questions={query.data} />
      <Loaded query={query} what="the questions" skeleton={<Skeleton h={320} />}>
        {(questions) => (
          <>
            {questions.length === 0 ? (
              <NoQuestions />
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
