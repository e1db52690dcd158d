import { Button, Group, Skeleton, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState } from 'react';
import { t } from '#shared/text/messages';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Dialog } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';
import { Ledger } from './ledger';
import { useCoinHistory } from './queries';

const PREVIEW_ROWS = 5;
const PAGE_ROWS = 6;

function HistoryDialog({ onClose }: { onClose: () => void }) {
  const [cursors, setCursors] = useState<string[]>([]);
  const page = useCoinHistory({ limit: PAGE_ROWS, cursor: cursors.at(-1) });
  const older = page.isPlaceholderData ? undefined : page.data?.cursor;
  return (
    <Dialog title={t('History')} size="52rem" onClose={onClose}>
      <Loaded query={page} what={t('your history')} skeleton={<Skeleton h={280} />}>
        {({ items }) => <Ledger entries={items} withAmounts />}
      </Loaded>
      <Group justify="space-between" mt="md">
        <Button
          variant="default"
          disabled={cursors.length === 0}
          onClick={() => setCursors(cursors.slice(0, -1))}
        >
          {t('Newer')}
        </Button>
        <Text size="sm">{t('Page {number}', { number: cursors.length + 1 })}</Text>
        <Button variant="default" disabled={!older} onClick={() => older && setCursors([...cursors, older])}>
          {t('Older')}
        </Button>
      </Group>
    </Dialog>
  );
}

function Spending() {
  const [showingAll, { open, close }] = useDisclosure();
  return (
    <>
      <Loaded
        query={useCoinHistory({ only: 'debits', limit: PREVIEW_ROWS })}
        what={t('your history')}
        skeleton={<Skeleton h={80} />}
      >
        {({ items }) => <Ledger entries={items} />}
      </Loaded>
      <Button variant="default" mt="xs" onClick={open}>
        {t('Show more')}
      </Button>
      {showingAll && <HistoryDialog onClose={close} />}
    </>
  );
}

export function CoinHistory() {
  const { prompt } = useAuthPrompt();
  return (
    <section aria-label={t('History')}>
      <Title order={2} mb="xs">
        {t('History')}
      </Title>
      {useUserId() ? (
        <Spending />
      ) : (
        <Group justify="space-between">
          <Text c="dimmed">{t('Log in to see your transactions.')}</Text>
          <Button variant="default" onClick={() => prompt('login')}>
            {t('Login')}
          </Button>
        </Group>
      )}
    </section>
  );
}
