import { Button, Text } from '@mantine/core';
import { IconLock, IconMessages } from '@tabler/icons-react';
import { msg, t } from '#shared/text/messages';
import { useSupportRead } from '@/features/community/notifications/queries';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Message } from '@/ui/message';
import { Composer } from './composer';
import { History } from './history';
import { useOwnMessages, useSendMessage } from './queries';
import { LOGIN_FOR_SUPPORT, REPLY_PROMISE } from './texts';
import classes from './chat.module.css';

const EMPTY = (
  <Message
    icon={IconMessages}
    tone="teal"
    title={msg('Contact us!')}
    text={msg('Please let us know if you have any queries.')}
  />
);

function OwnChat({ userId }: { userId: string }) {
  const query = useOwnMessages();
  const [latest] = query.data ?? [];
  useSupportRead(latest?.sentAt);
  return (
    <div className={classes.chat}>
      <History query={query} side="student" empty={EMPTY}>
        {latest?.status === 'closed' && (
          <Text size="sm" c="dimmed" ta="center">
            {t('This conversation is closed. Write again to reopen it.')}
          </Text>
        )}
        {latest?.status === 'open' && latest.from === 'student' && (
          <>
            <Text size="xs" c="dimmed" ta="right">
              {t('Sent')}
            </Text>
            <Text size="sm" c="dimmed" ta="center">
              Thanks for writing. {REPLY_PROMISE}
            </Text>
          </>
        )}
      </History>
      <Composer studentId={userId} sending={useSendMessage()} />
    </div>
  );
}

export default function Chat() {
  const userId = useUserId();
  const { prompt } = useAuthPrompt();
  if (userId) return <OwnChat key={userId} userId={userId} />;
  return (
    <div className={classes.centred}>
      <Message icon={IconLock} tone="teal" title={LOGIN_FOR_SUPPORT}>
        <Button onClick={() => prompt()}>{t('Login')}</Button>
      </Message>
    </div>
  );
}
