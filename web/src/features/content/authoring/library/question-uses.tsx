import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import type { LibraryQuestion, QuestionUse } from '#shared/assessment/library/api';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { staffApi } from '@/lib/staff-api';
import { FormError } from '@/ui/form-error';
import { withQuestionsRefetch } from '../banks/queries';

const STATES = {
  published: 'Students get this version.',
  unpublished: 'Its course has a change to it that is not published yet.',
  different: 'Its course keeps another text, key or solution.',
};

export function QuestionUses({ question, uses }: { question: LibraryQuestion; uses: QuestionUse[] }) {
  const update = useMutation({
    mutationFn: (bankId: string) =>
      withQuestionsRefetch(staffApi.studioBanks.updateFromLibrary({ bankId, id: question.id })),
  });
  if (uses.length === 0) return <Text c="dimmed">No quiz, test or certification uses this question.</Text>;
  return (
    <Stack component="ul" aria-label="Uses" gap="xs" p={0} m={0} maw="44rem">
      {uses.map(({ bankId, kind, name, courseName, state }) => (
        <Group key={bankId} component="li" justify="space-between" gap="xs">
          <div>
            <Anchor
              component={Link}
              to={`${bankPath(bankId)}?question=${question.id}`}
              fw={600}
              display="block"
              py={4}
              className="breakable"
            >
              {courseName}: {kind === 'certification' ? 'the certification' : `the ${kind} "${name}"`}
            </Anchor>
            <Text size="sm" c="dimmed">
              {STATES[state]}{' '}
              {kind === 'quiz' && question.examOnly && 'It is exam-only, so the quiz does not ask it.'}
            </Text>
          </div>
          {state === 'different' && (
            <Button
              variant="default"
              loading={update.isPending && update.variables === bankId}
              onClick={() => update.mutate(bankId)}
            >
              Use this version
            </Button>
          )}
        </Group>
      ))}
      {update.error && (
        <li style={{ listStyle: 'none' }}>
          <FormError error={update.error} />
        </li>
      )}
      {question.useCount > uses.length && (
        <Text component="li" size="sm" c="dimmed" display="block">
          And {question.useCount - uses.length} more.
        </Text>
      )}
    </Stack>
  );
}
