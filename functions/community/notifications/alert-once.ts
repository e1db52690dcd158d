import { retryIfChanged } from '../../platform/revisions';
import { CONSISTENT, getItem, put, retryOnStaleRead, transact } from '../../platform/table';
import { notifyAndMail } from './notify-and-mail';
import type { NotificationContent } from './store';

/** Work that is pending for staff. `ids` lists everything that is pending now. */
export interface StaffAlert {
  topic: string;
  ids: string[];
  notice: Omit<NotificationContent, 'kind'>;
  linkLabel: string;
}

interface SentAlert {
  ids: string[];
  version: number;
}

const key = (userId: string, topic: string) => ({ pk: `USER#${userId}`, sk: `ALERT#${topic}` });

/** Notifies and mails once if any id is new to this user. An id that disappears and returns counts as new. */
export const alertOnce = (userId: string, { topic, ids, notice, linkLabel }: StaffAlert) =>
  retryOnStaleRead(async () => {
    const sent = await getItem<SentAlert>(key(userId, topic), CONSISTENT);
    const known = new Set(sent?.ids);
    const hasNews = ids.some((id) => !known.has(id));
    if (!hasNews && ids.length === known.size) return;
    const version = sent?.version ?? 0;
    await transact([
      put(
        { ...key(userId, topic), type: 'sentAlert', ids, version: version + 1 },
        retryIfChanged('version', version),
      ),
      ...(hasNews ? notifyAndMail(userId, { ...notice, kind: 'alert' }, linkLabel) : []),
    ]);
  });
