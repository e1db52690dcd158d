import { ActionIcon } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { lazy } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { useUnreadCount } from '@/features/community/notifications/queries';
import { useAtLeast } from '@/lib/screen';
import { Popup } from './popup';
import classes from './header.module.css';

const MAX_BADGE_COUNT = 9;

const NotificationList = lazy(() => import('@/features/community/notifications/notification-list'));

export function NotificationBell() {
  const onDesktop = useAtLeast('md');
  const unread = useUnreadCount();
  const count = unread > MAX_BADGE_COUNT ? `${MAX_BADGE_COUNT}+` : unread;
  const face = {
    'aria-label': unread ? t('Notifications, {count} unread', { count }) : t('Notifications'),
    children: (
      <>
        <IconBell />
        {unread > 0 && <span className={classes.count}>{count}</span>}
      </>
    ),
  };
  if (!onDesktop) return <ActionIcon component={Link} to="/notifications" {...face} />;
  return (
    <>
      <ActionIcon popoverTarget="notifications-popup" {...face} />
      <Popup id="notifications-popup">
        <NotificationList level={2} />
      </Popup>
    </>
  );
}
