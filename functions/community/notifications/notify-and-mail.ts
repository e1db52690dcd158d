import { enqueue } from '../../platform/tasks/store';
import { type Content, notify } from './store';

/** For what a student has to hear even if they do not come back. `label` is for the mail's link. */
export const notifyAndMail = (userId: string, notice: Content, label: string, paragraphs = [notice.body]) => [
  ...notify(userId, notice),
  enqueue('mailStudent', {
    userId,
    letter: { subject: notice.title, paragraphs, link: { label, path: notice.path } },
  }),
];
