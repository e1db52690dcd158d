import { supportStaffApi } from '#shared/community/support/api';
import { msg, verbatim } from '#shared/text/messages';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { notify } from '../../notifications';
import { prepareMessage } from '../messages';
import { requireThread } from './threads';

export const sendReply = handle(supportStaffApi.sendReply, async ({ user, input }) => {
  const { userId } = input;
  const thread = await requireThread(userId);
  if (thread.recentIds.includes(input.id)) return {};

  const { writes, preview } = await prepareMessage(input, {
    userId,
    thread,
    from: 'staff',
    senderId: user.id,
  });
  await transact([
    ...writes,
    ...notify(userId, {
      kind: 'support',
      title: msg('Support has replied'),
      body: preview ? verbatim(preview) : msg('You have a new image.'),
      path: '/support',
    }),
    audit({ actor: user.id, action: 'support.reply', subject: userId }),
  ]);
  return {};
});
