import { randomUUID } from 'node:crypto';
import { chunk } from '#shared/chunk';
import { NOTICE_LIFETIME, previewOf } from '#shared/community/notifications/rules';
import { ANNOUNCEMENT_LIFETIME, announcementPath } from '#shared/teaching/announcements/rules';
import { englishOf, msg, verbatim } from '#shared/text/messages';
import { findProfiles } from '../../accounts/account';
import { deliverTo, findChoicesOf, notify, putNotification } from '../../community/notifications';
import { findAccessRecords } from '../../platform/caller';
import { now } from '../../platform/runtime';
import { shortHash } from '../../platform/short-hash';
import { retryOnAnyError, SKIP, transact } from '../../platform/table';
import type { OutgoingMessage } from '../../platform/tasks/kinds';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { memberUntil } from '../batches';
import { findWholeAudience } from './audience';
import {
  advance,
  type Announcement,
  findAnnouncement,
  findListPage,
  findProgress,
  LIST_PAGE_SIZE,
  markFailed,
  putAnnouncement,
  putListPage,
  putReceipt,
  startSending,
} from './store';

/** A transaction holds 100 writes, and a student takes up to three. */
const TOLD_AT_ONCE = 30;

/** Open pages are told at once only in an audience up to this size, since that takes a task for each student. */
const MAX_TOLD_LIVE = 300;

async function saveList({ id, audience }: Announcement) {
  const startedAt = now();
  const userIds = await findWholeAudience(audience, startedAt);
  const list = { id: randomUUID(), size: userIds.length, startedAt };
  for (const [number, page] of chunk(userIds, LIST_PAGE_SIZE).entries())
    await transact([putListPage(id, list.id, number, page)]);
  await transact([startSending(id, list)]);
  return list;
}

/** Leaves out erased accounts, for marketing those who have not agreed, and for a class those whose membership has run out. */
async function keepEligible({ audience, classNotice, isMarketing }: Announcement, userIds: string[]) {
  const batchId = classNotice && 'groupId' in audience && audience.groupId;
  const [profiles, choices, access] = await Promise.all([
    findProfiles(userIds),
    isMarketing ? findChoicesOf(userIds) : [],
    batchId ? findAccessRecords(userIds) : [],
  ]);
  return userIds.filter(
    (_, at) =>
      profiles[at] &&
      (!isMarketing || choices[at]?.marketingAgreedAt) &&
      (!batchId || memberUntil(access[at] ?? {}, batchId) > now()),
  );
}

function messageOf(announcement: Announcement, startedAt: number): OutgoingMessage {
  const { id, title, text, mail, isMarketing, classNotice } = announcement;
  const expiresAt =
    classNotice?.expiresAt ?? startedAt + (classNotice ? NOTICE_LIFETIME : ANNOUNCEMENT_LIFETIME);
  const content = classNotice ?? {
    title: verbatim(title),
    body: verbatim(previewOf(text)),
    path: announcementPath(id),
    linkLabel: msg('Open it in the app'),
    dispatchId: id,
  };
  return { ...content, mail, isMarketing, expiresAt };
}

function tell(announcement: Announcement, userIds: string[], message: OutgoingMessage, isLive: boolean) {
  const { title, body, path } = message;
  const notice = { title, body, path, kind: announcement.classNotice ? 'class' : 'announcement' } as const;
  return [
    ...userIds.flatMap((userId) => (isLive ? notify(userId, notice) : putNotification(userId, notice))),
    ...(announcement.classNotice ? [] : userIds.map((userId) => putReceipt(userId, announcement))),
    ...(userIds.length > 0 ? [deliverTo(userIds, message)] : []),
  ];
}

/** Each run goes on from the stored place to the end of that page of the list, and enqueues the next. */
async function sendPage(id: string) {
  const [announcement, [progress]] = await Promise.all([findAnnouncement(id), findProgress([id])]);
  if (!announcement || !progress || progress.isCancelled) return;
  const list = progress.list ?? (await saveList(announcement));
  const message = messageOf(announcement, list.startedAt);
  let { done } = progress;
  const page = await findListPage(id, list.id, Math.floor(done / LIST_PAGE_SIZE));
  const waiting = page.slice(done % LIST_PAGE_SIZE);

  while (waiting.length > 0) {
    const userIds = waiting.splice(0, TOLD_AT_ONCE);
    const eligible = await keepEligible(announcement, userIds);
    const hasNextPage = waiting.length === 0 && done + userIds.length < list.size;
    const isCommitted = await transact([
      advance(id, done, { done: userIds.length, told: eligible.length }),
      ...tell(announcement, eligible, message, list.size <= MAX_TOLD_LIVE),
      ...(hasNextPage ? [enqueue('sendAnnouncement', { id })] : []),
    ]);
    if (!isCommitted) return;
    done += userIds.length;
  }
}

export const sendAnnouncementTask = onTask(
  'sendAnnouncement',
  ({ payload: { id } }) => retryOnAnyError(() => sendPage(id)),
  ({ id }) => transact([markFailed(id)]),
);

export const tellBatch = onTask('tellBatch', async ({ payload }) => {
  const { batchId, notice, linkLabel, expiresAt, mail = true } = payload;
  const announcement: Announcement = {
    id: `class-${shortHash(payload.id)}`,
    audience: { kind: 'roster', groupId: batchId },
    title: englishOf(notice.title),
    text: englishOf(notice.body),
    sendAt: now(),
    mail,
    isMarketing: false,
    classNotice: { ...notice, linkLabel, expiresAt },
  };
  await transact([
    ...putAnnouncement(announcement, SKIP),
    enqueue('sendAnnouncement', { id: announcement.id }),
  ]);
});
