import { Button, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import type { ThreadView } from '#shared/community/support/api';
import { useAtLeast } from '@/lib/screen';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { PageLoader } from '@/ui/page-loader';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { Composer } from '../composer';
import { History } from '../history';
import { Purchases } from './purchases';
import { useSendReply, useSetStatus, useThread, useThreadMessages } from './queries';
import { WaitingTime } from './wait';
import classes from './thread-drawer.module.css';

const [CHAT, PURCHASES] = ['Chat', 'Orders and Fuel'];

function Details({ thread }: { thread: ThreadView }) {
  const { userId, student, status } = thread;
  const messages = useThreadMessages(userId);
  const sending = useSendReply(userId);
  const setStatus = useSetStatus(userId);
  const sideBySide = useAtLeast('md');
  const [pane, setPane] = useState(CHAT);
  const readUpTo = messages.data?.[0]?.number ?? 0;
  const isOpen = status === 'open';

  return (
    <>
      <Stack gap="xs" className={classes.summary}>
        <Group justify="space-between" wrap="nowrap" gap="xs">
          <Stack gap={4} align="start" miw={0}>
            <Text size="sm" c="dimmed" maw="100%" truncate title={student.email}>
              {student.email ?? student.phone}
            </Text>
            <WaitingTime thread={thread} />
          </Stack>
          <Button
            variant="default"
            flex="none"
            px="sm"
            loading={setStatus.isPending}
            onClick={() => setStatus.mutate({ status: isOpen ? 'closed' : 'open', readUpTo })}
          >
            {isOpen ? 'Mark as closed' : 'Reopen'}
          </Button>
        </Group>
        <FormError error={setStatus.error} />
        {!sideBySide && (
          <SegmentedControl
            size="md"
            aria-label="Show"
            data={[CHAT, PURCHASES]}
            value={pane}
            onChange={setPane}
          />
        )}
      </Stack>
      <div className={classes.panes}>
        {/* Hidden and not removed, so that a half-written reply survives a look at the orders. */}
        <div className={classes.pane} style={sideBySide || pane === CHAT ? undefined : { display: 'none' }}>
          <History query={messages} side="staff" />
          <Composer studentId={userId} sending={sending} />
        </div>
        {(sideBySide || pane === PURCHASES) && (
          <section className={classes.purchases} aria-label={PURCHASES} tabIndex={0}>
            <Purchases userId={userId} />
          </section>
        )}
      </div>
    </>
  );
}

export function ThreadDrawer({ userId, onClose }: { userId: string; onClose: () => void }) {
  const query = useThread(userId);
  return (
    <DetailDrawer title={query.data?.student.name || 'Conversation'} size="56rem" fills onClose={onClose}>
      <Loaded query={query} what="the conversation" skeleton={<PageLoader />}>
        {(thread) => <Details thread={thread} />}
      </Loaded>
    </DetailDrawer>
  );
}
