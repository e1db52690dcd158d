import { announcementsApi } from '#shared/teaching/announcements/api';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { listCachedBatches } from '../batches';
import { areDoubtsInUse } from '../doubts/in-use';
import { findAnnouncement, findAnnouncements, findReceipts, hasAnnouncements, hasReceived } from './store';

export async function isTeachingInUse() {
  const [batches, hasAnnounced, hasDoubts] = await Promise.all([
    listCachedBatches(),
    hasAnnouncements(),
    areDoubtsInUse(),
  ]);
  return batches.length > 0 || hasAnnounced || hasDoubts;
}

export const listAnnouncements = handle(announcementsApi.listAnnouncements, async ({ user, input }) => {
  const { items, cursor } = await findReceipts(user.id, input.cursor);
  const found = await findAnnouncements(items.map(({ id }) => id));
  return { items: found.flatMap((each) => (each ? { ...each, sentAt: each.sendAt } : [])), cursor };
});

export const getAnnouncement = handle(announcementsApi.getAnnouncement, async ({ user, input }) => {
  const announcement = await findAnnouncement(input.id);
  if (!announcement || !(await hasReceived(user.id, announcement))) throw new NotFound('That announcement');
  return { ...announcement, sentAt: announcement.sendAt };
});
