import { notificationsApi } from '#shared/community/notifications/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { saveNotificationPreferences } from './store';

export const clearNotifications = handle(notificationsApi.clearNotifications, async ({ user, now }) => {
  await transact([saveNotificationPreferences(user.id, { clearedAt: now })]);
  return {};
});
