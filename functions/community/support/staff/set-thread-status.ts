import { supportStaffApi } from '#shared/community/support/api';
import { audit } from '../../../platform/audit';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { threadInvalidations } from '../messages';
import { withStatus } from '../model';
import { putThread } from '../store';
import { requireThread } from './threads';

class UnreadMessages extends ApiError {
  constructor() {
    super(409, 'unread_messages', 'A new message has arrived. Read it before you close the conversation.');
  }
}

export const setThreadStatus = handle(supportStaffApi.setThreadStatus, async ({ user, input }) => {
  const { userId, status, readUpTo } = input;
  const thread = await requireThread(userId);
  if (thread.status === status) return {};
  if (status === 'closed' && thread.last.number > readUpTo) throw new UnreadMessages();

  await transact([
    putThread(withStatus(thread, status)),
    audit({
      actor: user.id,
      action: status === 'closed' ? 'support.close' : 'support.reopen',
      subject: userId,
    }),
    ...(await threadInvalidations(userId)),
  ]);
  return {};
});
