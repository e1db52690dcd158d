import { ActionIcon, Alert, Anchor, Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { toMarks } from '#shared/assessment/grading/marking';
import type { QuestionStatistics } from '#shared/assessment/grading/staff-api';
import { layOutPaper, type Paper, type Section } from '#shared/assessment/tests/paper';
import type { BankQuestion } from '#shared/content/authoring/banks-api';
import { pluralize } from '#shared/pluralize';
import { KIND_NAMES } from '@/features/assessment/questions/kind-names';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Tag } from '@/ui/tag';
import { AddQuestions, NoQuestions } from '../banks/add-questions';
import { useQuestions, useStatistics } from '../banks/queries';
import { QuestionDrawer } from '../banks/question-drawer';
import { KeyWarning, shareRight } from '../banks/statistics';
import { notifyOnFailure } from '../queries';
import { applyMove, type Move, SortableGroups } from '../sortable';
import { arrangePaper, type Rearrangement } from './arrange';
import { type TestProps, useTestCheck } from './queries';
import { NewSectionDialog, RenameSectionDialog } from './section-dialogs';

type Placed = Paper<BankQuestion>['questions'][number] & { number: number; statistics?: QuestionStatistics };

const describeSection = ({ questionCount, maxParts, answerAny, minutes }: Section) =>
  [
    (answerAny ? `Any ${answerAny} of ` : '') + pluralize(questionCount, 'question'),
    pluralize(toMarks(maxParts), 'mark'),
    minutes && pluralize(minutes, 'minute'),
  ]
    .filter(Boolean)
    .join(' · ');

function QuestionRow({ question, number, worth, statistics }: Placed) {
  const { id, text, format, kind, topic, marksToAll } = question;
  const facts = [
    KIND_NAMES[kind],
    `+${toMarks(worth.right)}${worth.wrong ? `, −${toMarks(-worth.wrong)}` : ''}`,
    topic,
    statistics && `${Math.round(100 * shareRight(statistics))}% right`,
  ];
  return (
    <Anchor
      component={Link}
      to={useFilters().linkTo({ question: id })}
      c="inherit"
      flex={1}
      miw={0}
      py={6}
      className="breakable"
    >
      <Text size="sm" fw={500} style={{ overflow: 'hidden' }}>
        {number}. <Excerpt text={text} format={format} />
      </Text>
      <Text size="sm" c="dimmed">
        {facts.filter(Boolean).join(' · ')} {marksToAll && <Tag tone="dark">Marks to all</Tag>}{' '}
        <KeyWarning statistics={statistics} />
      </Text>
    </Anchor>
  );
}

function Sections({
  item,
  test,
  questions,
  statistics,
}: TestProps & { questions: BankQuestion[]; statistics?: Record<string, QuestionStatistics> }) {
  const [renamed, setRenamed] = useState<string>();
  const [isGathering, setGathering] = useState(false);
  const paper = layOutPaper(questions, test.fields);
  const groups = paper.sections.map((section) => ({ ...section, id: `section ${section.name}` }));
  const rows = paper.questions.map((placed, at) => ({
    ...placed,
    id: placed.question.id,
    name: `question ${at + 1}`,
    number: at + 1,
    statistics: statistics?.[placed.question.id],
  }));
  const arrange = (change: Rearrangement) => arrangePaper(item.id, questions, change);
  const drop = (change: Rearrangement) =>
    notifyOnFailure(arrangePaper(item.id, questions, change, { showsAtOnce: true }));
  const moveQuestion = (move: Move) =>
    drop((sections) => {
      const idsAt = ({ groupId }: Move['to']) =>
        sections[groups.findIndex(({ id }) => id === groupId)]?.ids ?? [];
      applyMove(move, idsAt(move.from), idsAt(move.to));
    });
  return (
    <div>
      <SortableGroups
        across
        level={3}
        groups={groups}
        rowsOf={({ start, questionCount }) => rows.slice(start, start + questionCount)}
        caption={describeSection}
        actions={({ name }) => (
          <ActionIcon aria-label={`Rename ${name}`} onClick={() => setRenamed(name)}>
            <IconPencil size={20} />
          </ActionIcon>
        )}
        row={(row) => <QuestionRow {...row} />}
        onMoveGroup={(move) => drop((sections) => applyMove(move, sections))}
        onMoveRow={moveQuestion}
      />
      <Group gap="sm">
        <Button variant="default" onClick={() => setGathering(true)}>
          Put questions in a section
        </Button>
        <Text size="sm" c="dimmed" flex="1 1 18rem">
          Everyone gets this order. To change it, drag a handle, or press Space on it and use the arrow keys.
        </Text>
      </Group>
      {renamed && (
        <RenameSectionDialog name={renamed} arrange={arrange} onClose={() => setRenamed(undefined)} />
      )}
      {isGathering && (
        <NewSectionDialog
          questionCount={questions.length}
          arrange={arrange}
          onClose={() => setGathering(false)}
        />
      )}
    </div>
  );
}

export function PaperTab(props: TestProps) {
  const {
    course,
    item: { id },
  } = props;
  const filters = useFilters();
  const query = useQuestions(id);
  const isStarted = useTestCheck(id).data?.hasCandidates;
  const statistics = useStatistics(id).data?.questions;
  const opened = filters.get('question');
  return (
    <Stack gap="sm">
      {isStarted && (
        <Alert color="gray" py="xs" title="Students have started this test">
          Its questions, their order and their sections must now stay. To correct a key or give marks to all,
          open the question, save and publish: everyone is ranked again.
        </Alert>
      )}
      <AddQuestions bankId={id} />
      <Loaded query={query} what="the questions" skeleton={<Skeleton h={320} />}>
        {(questions) => (
          <>
            {questions.length === 0 ? (
              <NoQuestions />
            ) : (
              <Sections {...props} questions={questions} statistics={statistics} />
            )}
            {opened && (
              <QuestionDrawer
                key={opened}
                course={course}
                bankId={id}
                isShuffled={false}
                saved={questions.find((question) => question.id === opened)}
                statistics={statistics?.[opened]}
                onClose={() => filters.set({ question: '' })}
              />
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
