import { supportApi } from '#shared/community/support/api';
import { phrase } from '#shared/text/messages';
import { MINUTE } from '#shared/time';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { prepareMessage } from './messages';
import { findAbuse } from './profanity';
import { findThread } from './store';

const MESSAGE_LIMIT: RateLimit = { name: 'support-messages', max: 30, window: 10 * MINUTE };

class AbusiveMessage extends ApiError {
  constructor(word: string) {
    super(
      422,
      'impolite',
      phrase(
        'Oops! You are using the wrong words. Please be polite to the support team: remove "{word}", and send it again.',
        { word },
      ),
    );
  }
}

export const sendMessage = handle(supportApi.sendMessage, async ({ user, input }) => {
  const abuse = findAbuse(input.text);
  if (abuse) throw new AbusiveMessage(abuse);
  const thread = await findThread(user.id);
  if (thread?.recentIds.includes(input.id)) return {};

  const { writes } = await prepareMessage(input, {
    userId: user.id,
    thread,
    from: 'student',
    senderId: user.id,
  });
  await transact([...writes, consumeRateLimit(MESSAGE_LIMIT, user.id)]);
  return {};
});
