import { type Translatable } from '#shared/text/messages';
import { enqueue } from '../../platform/tasks/store';
import { type NotificationContent, notify } from './store';

/** For news that must reach a student who may not return to the site. `label` is the mail's link text. */
export const notifyAndMail = (
  userId: string,
  notice: NotificationContent,
  label: Translatable,
  paragraphs = [notice.body],
) => [
  ...notify(userId, notice),
  enqueue('mailStudent', {
    userId,
    letter: { subject: notice.title, paragraphs, link: { label, path: notice.path } },
  }),
];
