import { Alert, Checkbox, Group, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { QUESTION_LABELS } from '#shared/assessment/questions/question';
import type { PreviewedQuestion } from '#shared/content/authoring/banks-api';
import { pluralize } from '#shared/pluralize';
import { KIND_NAMES } from '@/features/assessment/questions/kind-names';
import { withLetters } from '@/features/assessment/questions/question-preview';
import { WorkedSolution } from '@/features/assessment/questions/solutions';
import { staffApi } from '@/lib/staff-api';
import { Loaded } from '@/ui/loaded';
import { ShowMore } from '@/ui/show-more';

const useDryRunQuestions = (batch: string, onlyWarned: boolean) =>
  useInfiniteQuery({
    queryKey: ['questions-read', batch, onlyWarned],
    queryFn: ({ pageParam: cursor }) =>
      staffApi.studioBanks.previewQuestions({ batch, only: onlyWarned ? 'warnings' : undefined, cursor }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.cursor,
    placeholderData: (previous) => previous,
    staleTime: Infinity,
    gcTime: 0,
  });

const detailsOf = ({ kind, marks, negativeMarks, year, ...question }: PreviewedQuestion['question']) =>
  [
    KIND_NAMES[kind],
    marks && pluralize(marks, 'mark'),
    negativeMarks && `−${Number(negativeMarks.toFixed(2))} if wrong`,
    ...QUESTION_LABELS.map((label) => question[label]),
    year,
  ].filter(Boolean);

function DryRunQuestion({ number, file, line, name, question, findings }: PreviewedQuestion) {
  return (
    <Paper component="article" withBorder radius="lg" p="sm">
      <Stack gap="xs">
        <div>
          <Title order={4}>{name ?? `Question ${number}`}</Title>
          <Text size="sm" c="dimmed" className="breakable">
            {[name ? file : `${file}, line ${line}`, ...detailsOf(question)].join(' · ')}
          </Text>
        </div>
        {findings.map((finding) => (
          <Alert key={finding} color="orange" py="xs" role="note" className="breakable">
            {finding}
          </Alert>
        ))}
        <WorkedSolution {...withLetters(question)} />
      </Stack>
    </Paper>
  );
}

/** The questions that a dry run read, each rendered as a student will see it, with its key and warnings. */
export function DryRunQuestions({ batch }: { batch: string }) {
  const [onlyWarned, setOnlyWarned] = useState(false);
  const query = useDryRunQuestions(batch, onlyWarned);
  return (
    <Loaded query={query} what="the preview of the questions" skeleton={<Skeleton h={160} />}>
      {({ pages }) => {
        const { total = 0, withWarnings = 0 } = pages[0] ?? {};
        if (total === 0) return null;
        return (
          <Stack component="section" aria-label="Questions read" gap="sm" maw="44rem" mt="sm">
            <Group justify="space-between" gap="xs">
              <Title order={3}>What students will see: {pluralize(total, 'question')}</Title>
              {withWarnings > 0 && (
                <Checkbox
                  size="md"
                  py={10}
                  label={`Only those with warnings (${withWarnings})`}
                  checked={onlyWarned}
                  onChange={(event) => setOnlyWarned(event.currentTarget.checked)}
                />
              )}
            </Group>
            {pages
              .flatMap(({ items }) => items)
              .map((read) => (
                <DryRunQuestion key={read.number} {...read} />
              ))}
            <ShowMore query={query} label="Show more questions" />
          </Stack>
        );
      }}
    </Loaded>
  );
}
