import { MAX_SAVED_REPLIES } from '#shared/teaching/doubts/rules';
import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { listReplies, putReply, removeReply } from './reply-store';

export const listSavedReplies = handle(doubtsStaffApi.listSavedReplies, async ({ user }) => ({
  replies: (await listReplies(user.id)).toSorted((a, b) => a.text.localeCompare(b.text)),
}));

export const saveReply = handle(doubtsStaffApi.saveReply, async ({ user, input }) => {
  const others = (await listReplies(user.id)).filter(({ id }) => id !== input.id);
  if (others.some(({ text }) => text === input.text)) return {};
  if (others.length >= MAX_SAVED_REPLIES)
    throw new InvalidInput(`You can keep ${MAX_SAVED_REPLIES} saved replies. Delete one first.`);
  await transact([putReply(user.id, input)]);
  return {};
});

export const deleteSavedReply = handle(doubtsStaffApi.deleteSavedReply, async ({ user, input }) => {
  await transact([removeReply(user.id, input.id)]);
  return {};
});
