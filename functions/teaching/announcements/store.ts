import type { Audience } from '#shared/teaching/announcements/fields';
import { DAY, toEpochSeconds } from '#shared/time';
import { now } from '../../platform/runtime';
import {
  all,
  CONSISTENT,
  equals,
  exists,
  getItem,
  getItems,
  missing,
  put,
  queryPage,
  RETRY,
  SKIP,
  sortable,
  update,
} from '../../platform/table';
import { type OutgoingMessage } from '../../platform/tasks/kinds';

/** What is sent, which never changes. */
export interface Announcement {
  id: string;
  audience: Audience;
  title: string;
  text: string;
  sendAt: number;
  mail: boolean;
  isMarketing: boolean;
  authorId?: string;
  audienceName?: string;
  /** Present for news of a class, which goes to current members only and is not listed. */
  classNotice?: Pick<OutgoingMessage, 'title' | 'body' | 'path' | 'linkLabel'> & { expiresAt?: number };
}

export interface Progress {
  /** The audience as it was when sending began. */
  list?: { id: string; size: number; startedAt: number };
  /** How many of the list have been dealt with, and how many of those were told. */
  done: number;
  told: number;
  isCancelled?: true;
  hasFailed?: true;
}

export const LIST_PAGE_SIZE = 900;

const ALL = 'ANNOUNCEMENTS';
const RECEIVED = 'ANNOUNCEMENT#';
const HISTORY_PAGE_SIZE = 20;

/** For a list of recipients, and for all that is kept of a class's news. */
const shortTtl = () => toEpochSeconds(now() + 90 * DAY);

const key = (id: string, sk = 'ANNOUNCEMENT') => ({ pk: `ANNOUNCEMENT#${id}`, sk });
const progressKey = (id: string) => key(id, 'PROGRESS');
const pageKey = (id: string, listId: string, page: number) => key(id, `LIST#${listId}#${page}`);
const receiptKey = (userId: string, { id, sendAt }: Announcement) => ({
  pk: `USER#${userId}`,
  sk: `${RECEIVED}${sortable(sendAt)}#${id}`,
});

export const findAnnouncement = (id: string) => getItem<Announcement>(key(id), CONSISTENT);

export const findAnnouncements = (ids: string[]) => getItems<Announcement>(ids.map((id) => key(id)));

function indexKeys({ audience, sendAt }: Announcement) {
  const ofGroup = 'groupId' in audience && { gsi2pk: `${ALL}#${audience.groupId}`, gsi2sk: sortable(sendAt) };
  return { gsi1pk: ALL, gsi1sk: sortable(sendAt), ...ofGroup };
}

export function putAnnouncement(announcement: Announcement, orElse: typeof SKIP | typeof RETRY) {
  const { id, classNotice } = announcement;
  const ttl = classNotice && shortTtl();
  return [
    put(
      {
        ...key(id),
        ...announcement,
        type: 'announcement',
        ttl,
        ...(!classNotice && indexKeys(announcement)),
      },
      { if: missing(), orElse },
    ),
    put({ ...progressKey(id), type: 'announcementProgress', done: 0, told: 0, ttl }),
  ];
}

export const findHistory = ({ groupId, cursor }: { groupId?: string; cursor?: string }) =>
  queryPage<Announcement>({
    ...(groupId ? { index: 'gsi2', pk: `${ALL}#${groupId}` } : { index: 'gsi1', pk: ALL }),
    descending: true,
    limit: HISTORY_PAGE_SIZE,
    cursor,
  });

export const hasAnnouncements = async () =>
  (await queryPage({ index: 'gsi1', pk: ALL, limit: 1 })).items.length > 0;

export const findProgress = (ids: string[]) => getItems<Progress>(ids.map(progressKey), CONSISTENT);

export const putListPage = (id: string, listId: string, page: number, userIds: string[]) =>
  put({ ...pageKey(id, listId, page), type: 'announcementList', userIds, ttl: shortTtl() });

export const findListPage = async (id: string, listId: string, page: number) =>
  (await getItem<{ userIds: string[] }>(pageKey(id, listId, page), CONSISTENT))?.userIds ?? [];

const isGoingOn = missing('isCancelled');

export const startSending = (id: string, list: Progress['list']) =>
  update(
    progressKey(id),
    { set: { list, hasFailed: undefined } },
    { if: all(missing('list'), isGoingOn), orElse: RETRY },
  );

/** Commit with the notifications themselves. Of two tasks at the same place in the list, one is then skipped. */
export const advance = (id: string, from: number, counts: Pick<Progress, 'done' | 'told'>) =>
  update(
    progressKey(id),
    { set: { hasFailed: undefined }, add: counts },
    { if: all(equals('done', from), isGoingOn), orElse: SKIP },
  );

export const markCancelled = (id: string) =>
  update(progressKey(id), { set: { isCancelled: true } }, { if: isGoingOn, orElse: SKIP });

export const markFailed = (id: string) =>
  update(progressKey(id), { set: { hasFailed: true } }, { if: exists(), orElse: SKIP });

export const putReceipt = (userId: string, announcement: Announcement) =>
  put({
    ...receiptKey(userId, announcement),
    type: 'receivedAnnouncement',
    id: announcement.id,
    sentAt: announcement.sendAt,
  });

export const hasReceived = async (userId: string, announcement: Announcement) =>
  !!(await getItem(receiptKey(userId, announcement), CONSISTENT));

export const findReceipts = (userId: string, cursor?: string) =>
  queryPage<{ id: string }>({
    pk: `USER#${userId}`,
    prefix: RECEIVED,
    descending: true,
    limit: HISTORY_PAGE_SIZE,
    cursor,
    ...CONSISTENT,
  });
