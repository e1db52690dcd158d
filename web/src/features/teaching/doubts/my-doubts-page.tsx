import { Skeleton, Stack, Title } from '@mantine/core';
import { IconMessageQuestion } from '@tabler/icons-react';
import { doubtPath } from '#shared/teaching/doubts/rules';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { ShowMore } from '@/ui/show-more';
import { DoubtRow } from './doubt-row';
import { useMyDoubts } from './queries';

const SKELETON = [1, 2, 3].map((row) => <Skeleton key={row} h={100} />);

const EMPTY = (
  <EmptyState
    icon={IconMessageQuestion}
    title="Your doubts will appear here"
    text="Where a teacher takes doubts, you will find Ask a doubt under each lecture and solution, and above the notes."
    action="Find a lecture"
  />
);

export default function MyDoubtsPage() {
  const query = useMyDoubts();
  return (
    <Page title="My doubts" width="medium">
      <Stack gap="sm">
        <Title>My doubts</Title>
        <Loaded query={query} what="your doubts" skeleton={SKELETON}>
          {(doubts) =>
            doubts.length === 0
              ? EMPTY
              : doubts.map((doubt) => <DoubtRow key={doubt.id} doubt={doubt} to={doubtPath(doubt.id)} />)
          }
        </Loaded>
        <ShowMore query={query} />
      </Stack>
    </Page>
  );
}
