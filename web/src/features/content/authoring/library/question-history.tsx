import { Button, Group, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import type { QuestionHistory as Versions } from '#shared/assessment/library/api';
import { withLetters } from '@/features/assessment/questions/question-preview';
import { WorkedSolution } from '@/features/assessment/questions/solutions';
import { formatDateTime } from '@/lib/format';
import { Loaded } from '@/ui/loaded';
import { useQuestionHistory } from './queries';

interface Props {
  id: string;
  /** Puts an earlier version in the editor. */
  onRestore: (question: Versions[number]['question']) => void;
}

export function QuestionHistory({ id, onRestore }: Props) {
  return (
    <Loaded query={useQuestionHistory(id)} what="the history" skeleton={<Skeleton h={240} />}>
      {({ versions }) => (
        <Stack gap="sm" maw="44rem">
          {versions.map(({ version, at, author, question }, place) => (
            <Paper key={version} component="article" withBorder radius="lg" p="sm">
              <Group justify="space-between" gap="xs" mb="xs">
                <div>
                  <Title order={3} size="h4">
                    Version {version}
                    {place === 0 && ', the latest'}
                  </Title>
                  <Text size="sm" c="dimmed">
                    {at ? [formatDateTime(at), author].filter(Boolean).join(' · ') : 'As its course had it'}
                  </Text>
                </div>
                {place > 0 && (
                  <Button variant="default" onClick={() => onRestore(question)}>
                    Put in the editor
                  </Button>
                )}
              </Group>
              <Stack gap="xs">
                <WorkedSolution {...withLetters(question)} />
              </Stack>
            </Paper>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
