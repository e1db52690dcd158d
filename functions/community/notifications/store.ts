import { randomUUID } from 'node:crypto';
import type { Notification } from '#shared/community/notifications/api';
import { NOTIFICATIONS_SHOWN } from '#shared/community/notifications/rules';
import { DAY, toEpochSeconds } from '#shared/time';
import { inNewEdition, keptPerEdition } from '../../platform/edition';
import { hint } from '../../platform/hints';
import { now } from '../../platform/runtime';
import { getItem, queryPage, put, sortable, update } from '../../platform/table';

export type Content = Omit<Notification, 'id' | 'createdAt'>;

interface Choices {
  clearedAt?: number;
  muted?: boolean;
}

const KEPT = 90 * DAY;
const PREFIX = 'NOTIFICATION#';
const EVERYONE = 'NEWS';

const choicesKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'NOTIFICATION_CHOICES' });

function dated(pk: string, content: Content) {
  const [id, createdAt] = [randomUUID(), now()];
  const key = { pk, sk: `${PREFIX}${sortable(createdAt)}#${id}` };
  return { ...key, ...content, id, createdAt, ttl: toEpochSeconds(createdAt + KEPT) };
}

/** Commit these writes with the change that they announce. */
export const notify = (userId: string, content: Content) => [
  put({ ...dated(`USER#${userId}`, content), type: 'notification' }),
  hint(userId, 'notifications'),
];

/** Notifies everyone in one write. Browsers fetch the news from the CDN and merge it with their own list. */
export const announce = (content: Omit<Content, 'kind'>) =>
  inNewEdition(put({ ...dated(EVERYONE, { ...content, kind: 'content' }), type: 'news' }));

async function findLatest(pk: string) {
  const query = { pk, prefix: PREFIX, descending: true, consistent: true, limit: NOTIFICATIONS_SHOWN };
  return (await queryPage<Notification>(query)).items.filter(({ createdAt }) => createdAt > now() - KEPT);
}

export const findNotifications = (userId: string) => findLatest(`USER#${userId}`);

export const findNews = keptPerEdition(() => findLatest(EVERYONE));

export const findChoices = async (userId: string) =>
  (await getItem<Choices>(choicesKey(userId), { consistent: true })) ?? {};

export const saveChoices = (userId: string, choices: Choices) =>
  update(choicesKey(userId), { set: { type: 'notificationChoices', ...choices } });
