import { getThread } from '../community/support/staff/get-thread';
import { listThreadMessages } from '../community/support/staff/list-thread-messages';
import { listThreads } from '../community/support/staff/list-threads';
import { sendReply } from '../community/support/staff/send-reply';
import { setThreadStatus } from '../community/support/staff/set-thread-status';
import { serve } from '../platform/http/serve';

export const handler = serve([getThread, listThreadMessages, listThreads, sendReply, setThreadStatus]);
