import { notifyAndMail } from './notify-and-mail';
import type { NotificationContent } from './store';

/** Tells one student in the app, and by push and mail as they have chosen. */
export const notifyOnChannels = (userId: string, notice: NotificationContent, linkLabel: string) =>
  notifyAndMail(userId, notice, linkLabel);
