import { Button, Text } from '@mantine/core';
import { IconLock, IconMessages } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { useSupportRead } from '@/features/community/notifications/queries';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Message } from '@/ui/message';
import { Composer } from './composer';
import { History } from './history';
import { useOwnMessages, useSendMessage } from './queries';
import { LOGIN_FOR_SUPPORT, replyPromise } from './texts';
import classes from './chat.module.css';

const Empty = () => (
  <Message
    icon={IconMessages}
    tone="teal"
    title={t('Contact us!')}
    text={t('Please let us know if you have any queries.')}
  />
);

function OwnChat({ userId }: { userId: string }) {
  const query = useOwnMessages();
  const [latest] = query.data ?? [];
  useSupportRead(latest?.sentAt);
  return (
    <div className={classes.chat}>
      <History query={query} side="student" empty={<Empty />}>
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
              {t('Thanks for writing.')} {replyPromise()}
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
      <Message icon={IconLock} tone="teal" title={t(LOGIN_FOR_SUPPORT)}>
        <Button onClick={() => prompt()}>{t('Login')}</Button>
      </Message>
    </div>
  );
}
