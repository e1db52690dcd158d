import { notificationsApi } from '#shared/community/notifications/api';
import { handle } from '../../platform/http/handle';
import { findNotificationPreferences, findNotifications } from './store';

export const listNotifications = handle(notificationsApi.listNotifications, async ({ user }) => {
  const [latest, { clearedAt = 0, muted = false }] = await Promise.all([
    findNotifications(user.id),
    findNotificationPreferences(user.id),
  ]);
  const notifications = latest.filter(
    ({ kind, createdAt }) => createdAt > clearedAt && !(muted && kind === 'reply'),
  );
  return { notifications, clearedAt, muted };
});
