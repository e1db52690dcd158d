import { CONSISTENT, getItem, put, RETRY, unchanged } from '../../platform/table';

const feedKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'CALENDAR_FEED' });

export const findFeedToken = async (userId: string) =>
  (await getItem<{ token: string }>(feedKey(userId), CONSISTENT))?.token;

export const putFeedToken = (userId: string, token: string, read?: string) =>
  put({ ...feedKey(userId), type: 'calendarFeed', token }, { if: unchanged('token', read), orElse: RETRY });
