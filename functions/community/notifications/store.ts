import type { Notification } from '#shared/community/notifications/api';
import { NOTIFICATIONS_SHOWN } from '#shared/community/notifications/rules';
import { englishOf, toPhrase, type Translatable } from '#shared/text/messages';
import { DAY, toEpochSeconds } from '#shared/time';
import { withCatalogVersionBump, cacheByCatalogVersion } from '../../platform/catalog-version';
import { invalidate } from '../../platform/invalidations';
import { now } from '../../platform/runtime';
import { getItem, orderedId, queryPage, put, sortable, update } from '../../platform/table';

export interface NotificationContent extends Pick<Notification, 'kind' | 'path' | 'image'> {
  title: Translatable;
  body: Translatable;
}

interface NotificationPreferences {
  clearedAt?: number;
  muted?: boolean;
}

const RETENTION = 90 * DAY;
const PREFIX = 'NOTIFICATION#';
const EVERYONE = 'NEWS';

const preferencesKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'NOTIFICATION_CHOICES' });

function notificationItem(pk: string, { title, body, ...rest }: NotificationContent) {
  const content = {
    ...rest,
    title: englishOf(title),
    body: englishOf(body),
    titlePhrase: toPhrase(title),
    bodyPhrase: toPhrase(body),
  };
  const [id, createdAt] = [orderedId(), now()];
  const key = { pk, sk: `${PREFIX}${sortable(createdAt)}#${id}` };
  return { ...key, ...content, id, createdAt, ttl: toEpochSeconds(createdAt + RETENTION) };
}

/** For a crowd. Open pages are not told, as a task for each would hold up everyone else's. */
export const putNotification = (userId: string, content: NotificationContent) =>
  put({ ...notificationItem(`USER#${userId}`, content), type: 'notification' });

/** Commit these writes with the change that they announce. */
export const notify = (userId: string, content: NotificationContent) => [
  putNotification(userId, content),
  invalidate(userId, 'notifications'),
];

/** Notifies everyone in one write. Browsers fetch the news from the CDN and merge it with their own list. */
export const announce = (content: Omit<NotificationContent, 'kind'>) =>
  withCatalogVersionBump(
    put({ ...notificationItem(EVERYONE, { ...content, kind: 'content' }), type: 'news' }),
  );

async function findLatest(pk: string) {
  const query = { pk, prefix: PREFIX, descending: true, consistent: true, limit: NOTIFICATIONS_SHOWN };
  return (await queryPage<Notification>(query)).items.filter(
    ({ createdAt }) => createdAt > now() - RETENTION,
  );
}

export const findNotifications = (userId: string) => findLatest(`USER#${userId}`);

export const findNews = cacheByCatalogVersion(() => findLatest(EVERYONE));

export const findNotificationPreferences = async (userId: string) =>
  (await getItem<NotificationPreferences>(preferencesKey(userId), { consistent: true })) ?? {};

export const saveNotificationPreferences = (userId: string, choices: NotificationPreferences) =>
  update(preferencesKey(userId), { set: { type: 'notificationChoices', ...choices } });
