import { KEY_LIMITS } from '#shared/content/media/protection';
import { learningApi } from '#shared/learning/items/api';
import { msg } from '#shared/text/messages';
import { findProtectedVideo } from '../../content/catalog';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { consumeGuessLimit, TooManyRequests } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { getAccessibleItem } from './item-access';
import { markSlowed } from './slowed-accounts';

/** Opening the same lecture again is free. */
async function countLecture(userId: string, lectureId: string) {
  try {
    await transact(KEY_LIMITS.map((limit) => consumeGuessLimit(limit, userId, lectureId)));
  } catch (error) {
    if (!(error instanceof TooManyRequests)) throw error;
    await transact([markSlowed(userId)]);
    throw new TooManyRequests(error.wait, msg('You have opened a great many lectures in a short time.'));
  }
}

export const getVideoKey = handle(learningApi.getVideoKey, async (call) => {
  const { user, input, reply } = call;
  const [video] = await Promise.all([findProtectedVideo(input), getAccessibleItem(input.id, call)]);
  if (!video) throw new NotFound('That key');
  await countLecture(user.id, input.id);
  reply.bytes = Buffer.from(video.secret, 'hex');
  return {};
});
