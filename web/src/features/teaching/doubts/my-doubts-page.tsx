import { Skeleton, Stack, Title } from '@mantine/core';
import { IconMessageQuestion } from '@tabler/icons-react';
import { doubtPath } from '#shared/teaching/doubts/rules';
import { t } from '#shared/text/messages';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { ShowMore } from '@/ui/show-more';
import { DoubtRow } from './doubt-row';
import { useMyDoubts } from './queries';

const SKELETON = [1, 2, 3].map((row) => <Skeleton key={row} h={100} />);

const Empty = () => (
  <EmptyState
    icon={IconMessageQuestion}
    title={t('Your doubts will appear here')}
    text={t(
      'Where a teacher takes doubts, you will find Ask a doubt under each lecture and solution, and above the notes.',
    )}
    action={t('Find a lecture')}
  />
);

export default function MyDoubtsPage() {
  const query = useMyDoubts();
  return (
    <Page title={t('My doubts')} width="medium">
      <Stack gap="sm">
        <Title>{t('My doubts')}</Title>
        <Loaded query={query} what={t('your doubts')} skeleton={SKELETON}>
          {(doubts) =>
            doubts.length === 0 ? (
              <Empty />
            ) : (
              doubts.map((doubt) => <DoubtRow key={doubt.id} doubt={doubt} to={doubtPath(doubt.id)} />)
            )
          }
        </Loaded>
        <ShowMore query={query} />
      </Stack>
    </Page>
  );
}
