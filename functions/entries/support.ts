import { listMessages } from '../community/support/list-messages';
import { sendMessage } from '../community/support/send-message';
import { serve } from '../platform/http/serve';

export const handler = serve([listMessages, sendMessage]);
