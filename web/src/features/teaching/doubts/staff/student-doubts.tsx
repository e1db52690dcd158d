import { Skeleton, Stack, Text } from '@mantine/core';
import { staffDoubtPath } from '#shared/teaching/doubts/rules';
import { Loaded } from '@/ui/loaded';
import { ShowMore } from '@/ui/show-more';
import { DoubtRow } from '../doubt-row';
import { useStudentDoubts } from './queries';

/** Those of a student's doubts that this teacher may answer. Each leads to the inbox. */
export function StudentDoubts({ userId }: { userId: string }) {
  const query = useStudentDoubts(userId);
  return (
    <Stack gap="xs">
      <Loaded query={query} what="their doubts" skeleton={<Skeleton h={100} />}>
        {(doubts) =>
          doubts.length === 0 && !query.hasNextPage ? (
            <Text size="sm" c="dimmed">
              They have asked no doubts.
            </Text>
          ) : (
            doubts.map((doubt) => <DoubtRow key={doubt.id} doubt={doubt} to={staffDoubtPath(doubt)} />)
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </Stack>
  );
}
