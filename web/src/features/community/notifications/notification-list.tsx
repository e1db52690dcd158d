import { Box, Button, Center, Group, NavLink, Text, Title } from '@mantine/core';
import {
  IconAlertTriangle,
  IconAward,
  IconKey,
  IconBell,
  IconCreditCard,
  IconFlame,
  IconHelpCircle,
  IconLockOpen,
  IconMessageCircle,
  IconMessageReply,
  IconPlayerPlay,
  IconReceipt,
  IconSpeakerphone,
  IconStopwatch,
  IconVideo,
} from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { ANNOUNCEMENTS_PATH } from '#shared/teaching/announcements/rules';
import { t } from '#shared/text/messages';
import { openDialog } from '@/lib/dialogs';
import { formatDateTime } from '@/lib/format';
import { useMe } from '@/lib/me';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { PageLoader } from '@/ui/page-loader';
import { Poster } from '@/ui/poster';
import { Tag } from '@/ui/tag';
import { useIsUnread, useNotifications, useReadUpTo } from './queries';

const ICONS = {
  receipt: IconReceipt,
  payment: IconCreditCard,
  fuel: IconFlame,
  access: IconLockOpen,
  account: IconKey,
  certificate: IconAward,
  support: IconMessageCircle,
  reply: IconMessageReply,
  content: IconPlayerPlay,
  alert: IconAlertTriangle,
  test: IconStopwatch,
  class: IconVideo,
  doubt: IconHelpCircle,
  announcement: IconSpeakerphone,
};

/**
 * Showing the list marks it read. Entries that were unread when it opened stay highlighted until it closes.
 */
export default function NotificationList({ level }: { level: 1 | 2 }) {
  const query = useNotifications();
  const [readUpTo, markRead] = useReadUpTo();
  const [readAtFirst] = useState(readUpTo);
  const isUnread = useIsUnread(readAtFirst);
  const newest = query.data?.[0]?.createdAt;
  const isInBatch = !!useMe().data?.batchIds;
  const hasAnnouncements = isInBatch || query.data?.some(({ kind }) => kind === 'announcement');

  useEffect(() => {
    if (newest) markRead(newest);
  }, [newest, markRead]);

  return (
    <>
      <Group justify="space-between" mih={44} pl="sm">
        <Title order={level} size={level === 1 ? 'h1' : 'h3'}>
          {t('Notifications')}
        </Title>
        {newest && (
          <Button
            variant="subtle"
            px="sm"
            data-closes-popup
            onClick={() => openDialog({ name: 'clearNotifications' })}
          >
            {t('Clear')}
          </Button>
        )}
      </Group>
      <Loaded query={query} what={t('your notifications')} skeleton={<PageLoader height="12rem" />}>
        {(notifications) =>
          notifications.length === 0 ? (
            <Message
              icon={IconBell}
              tone="teal"
              title={t('No Notifications!')}
              text={t('Get notified when a new lecture is uploaded')}
            />
          ) : (
            notifications.map(
              ({ id, kind, title, titlePhrase, body, bodyPhrase, path, image, createdAt }) => {
                const Symbol = ICONS[kind];
                return (
                  <NavLink
                    key={id}
                    component={Link}
                    to={path}
                    bdrs="md"
                    leftSection={
                      <Center w={56}>
                        {image ? (
                          <Box w="100%">
                            <Poster src={image} sizes="56px" />
                          </Box>
                        ) : (
                          <Symbol stroke={1.5} aria-hidden />
                        )}
                      </Center>
                    }
                    rightSection={isUnread({ kind, createdAt }) && <Tag>{t('New')}</Tag>}
                    label={
                      <Text span display="block" size="sm" fw={700}>
                        {titlePhrase ? t(titlePhrase) : title}
                      </Text>
                    }
                    description={
                      <>
                        <Text span display="block" size="sm" my={2}>
                          {bodyPhrase ? t(bodyPhrase) : body}
                        </Text>
                        {formatDateTime(createdAt)}
                      </>
                    }
                  />
                );
              },
            )
          )
        }
      </Loaded>
      {hasAnnouncements && (
        <Button component={Link} to={ANNOUNCEMENTS_PATH} variant="subtle" px="sm">
          {t('All announcements')}
        </Button>
      )}
    </>
  );
}
