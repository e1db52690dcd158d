import { asRead } from '../../platform/revisions';
import { CONSISTENT, getItem, put, rereading, transact } from '../../platform/table';
import { notifyAndMail } from './notify-and-mail';
import type { Content } from './store';

/** Something that waits for staff, with the ids of all that waits now. */
export interface Alert {
  topic: string;
  ids: string[];
  notice: Omit<Content, 'kind'>;
  linkLabel: string;
}

interface SentAlert {
  ids: string[];
  version: number;
}

const key = (userId: string, topic: string) => ({ pk: `USER#${userId}`, sk: `ALERT#${topic}` });

/** Sends one notice and one mail if any of the ids is new to this person. An id that goes and comes back is new again. */
export const alertOnce = (userId: string, { topic, ids, notice, linkLabel }: Alert) =>
  rereading(async () => {
    const sent = await getItem<SentAlert>(key(userId, topic), CONSISTENT);
    const known = new Set(sent?.ids);
    const hasNews = ids.some((id) => !known.has(id));
    if (!hasNews && ids.length === known.size) return;
    const version = sent?.version ?? 0;
    await transact([
      put(
        { ...key(userId, topic), type: 'sentAlert', ids, version: version + 1 },
        asRead('version', version),
      ),
      ...(hasNews ? notifyAndMail(userId, { ...notice, kind: 'alert' }, linkLabel) : []),
    ]);
  });
