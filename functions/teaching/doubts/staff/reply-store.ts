import { CONSISTENT, put, queryAll, remove } from '../../../platform/table';

interface SavedReply {
  id: string;
  text: string;
}

const key = (userId: string, id: string) => ({ pk: `USER#${userId}`, sk: `SAVED_REPLY#${id}` });

export const listReplies = (userId: string) =>
  queryAll<SavedReply>({ pk: `USER#${userId}`, prefix: 'SAVED_REPLY#', ...CONSISTENT });

export const putReply = (userId: string, { id, text }: SavedReply) =>
  put({ ...key(userId, id), type: 'savedReply', id, text });

export const removeReply = (userId: string, id: string) => remove(key(userId, id));
