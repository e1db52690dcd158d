import { notificationsApi } from '#shared/community/notifications/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { saveNotificationPreferences } from './store';

export const setMuted = handle(notificationsApi.setMuted, async ({ user, input }) => {
  await transact([saveNotificationPreferences(user.id, input)]);
  return {};
});
