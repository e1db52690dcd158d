import { randomUUID } from 'node:crypto';
import { NOTICE_LIFETIME } from '#shared/community/notifications/rules';
import { now } from '../../platform/runtime';
import type { OutgoingMessage } from '../../platform/tasks/kinds';
import { enqueue } from '../../platform/tasks/store';
import { type NotificationContent, notify } from './store';

/** Pushes and mails a message to up to 30 students, as each has chosen. */
export const deliverTo = (userIds: string[], message: OutgoingMessage) =>
  enqueue('deliver', { id: randomUUID(), userIds, message });

/** Tells one student in the app, and by push and mail as they have chosen. */
export function notifyOnChannels(
  userId: string,
  notice: NotificationContent,
  linkLabel: string,
  expiresAt = now() + NOTICE_LIFETIME,
) {
  const { title, body, path } = notice;
  return [
    ...notify(userId, notice),
    deliverTo([userId], { title, body, path, linkLabel, expiresAt, mail: true }),
  ];
}
