import { hasRole } from '#shared/accounts/roles';
import { announcementsStaffApi, type StaffAnnouncement } from '#shared/teaching/announcements/staff-api';
import { findProfiles } from '../../../accounts/account';
import { cancelDispatch, findDispatches } from '../../../community/notifications';
import { audit } from '../../../platform/audit';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { listTaughtBatches } from '../../batches';
import { getTaughtGroup } from '../../roster';
import { findAnnouncement, findHistory, findProgress, markCancelled, type Progress } from '../store';

function statusOf(progress: Progress, isDue: boolean, mailsWaiting: number): StaffAnnouncement['status'] {
  if (progress.isCancelled) return 'cancelled';
  if (progress.hasFailed) return 'failed';
  if (!progress.list) return isDue ? 'sending' : 'scheduled';
  return progress.done < progress.list.size || mailsWaiting > 0 ? 'sending' : 'sent';
}

export const listSent = handle(announcementsStaffApi.listSent, async ({ user, input, now }) => {
  if (input.groupId) await getTaughtGroup(user, input.groupId);
  else if (!hasRole(user.roles, 'admin')) throw new InvalidInput('groupId: Name one of your batches');
  const { items, cursor } = await findHistory(input);
  const ids = items.map(({ id }) => id);
  const [progresses, dispatches, authors] = await Promise.all([
    findProgress(ids),
    findDispatches(ids),
    findProfiles(items.map(({ authorId = '' }) => authorId)),
  ]);
  const described = items.map(({ audienceName = '', ...announcement }, at) => {
    const progress = progresses[at] ?? { done: 0, told: 0 };
    const { pushed = 0, mailsQueued = 0, mailed = 0, mailsDropped = 0 } = dispatches[at] ?? {};
    const mailsWaiting = mailsQueued - mailed - mailsDropped;
    return {
      ...announcement,
      audienceName,
      from: authors[at]?.name,
      status: statusOf(progress, announcement.sendAt <= now, mailsWaiting),
      students: progress.list?.size,
      told: progress.told,
      pushed,
      mailed,
      mailsWaiting,
      mailsDropped,
    };
  });
  return { items: described, cursor };
});

export const cancelAnnouncement = handle(
  announcementsStaffApi.cancelAnnouncement,
  async ({ user, input }) => {
    const [announcement, batches] = await Promise.all([findAnnouncement(input.id), listTaughtBatches(user)]);
    if (!announcement) throw new NotFound('That announcement');
    const { id, audience, title } = announcement;
    const isOwnBatch = 'groupId' in audience && batches.some((batch) => batch.id === audience.groupId);
    if (!hasRole(user.roles, 'admin') && !isOwnBatch) throw new NotFound('That announcement');
    await transact([
      markCancelled(id),
      cancelDispatch(id),
      // It clears the outbox of this announcement's mails.
      enqueue('sendQueuedMail', {}),
      audit({ actor: user.id, action: 'announcement.cancel', subject: title }),
    ]);
    return {};
  },
);
