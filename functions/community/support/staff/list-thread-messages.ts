import { supportStaffApi } from '#shared/community/support/api';
import { handle } from '../../../platform/http/handle';
import { readMessages } from '../messages';

export const listThreadMessages = handle(supportStaffApi.listThreadMessages, ({ input, reply }) =>
  readMessages(input.userId, input.cursor, reply),
);
