import { supportApi } from '#shared/community/support/api';
import { handle } from '../../platform/http/handle';
import { readMessages } from './messages';
import { findThread } from './store';

export const listMessages = handle(supportApi.listMessages, async ({ user, input, reply }) => {
  const [page, thread] = await Promise.all([readMessages(user.id, input.cursor, reply), findThread(user.id)]);
  return { ...page, status: thread?.status };
});
