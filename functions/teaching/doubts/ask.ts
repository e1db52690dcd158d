import type { doubtsApi } from '#shared/teaching/doubts/api';
import type { MessageDraft } from '#shared/teaching/doubts/fields';
import { courseIdOf, MAX_DOUBTS_A_DAY, mayFollowUp } from '#shared/teaching/doubts/rules';
import { msg, phrase } from '#shared/text/messages';
import { DAY } from '#shared/time';
import { ApiError } from '../../platform/errors';
import type { Call } from '../../platform/http/handle';
import { consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { newDoubt, prepareMessage, sendToTeachers } from './messages';
import { type Doubt, hasMessage, withMessage } from './model';
import { checkPlace } from './places';
import { loadRouting } from './routing';
import { requireNotSitting } from './secrecy';
import { findDoubtFrom } from './store';

const DOUBT_LIMIT = { name: 'doubts', max: MAX_DOUBTS_A_DAY, window: DAY };

class NoTeacher extends ApiError {
  constructor() {
    super(409, 'no_teacher', msg('No teacher is taking doubts for this course at present.'));
  }
}

class TooManyDoubts extends ApiError {
  constructor() {
    super(
      429,
      'too_many_requests',
      phrase('You can ask {count} doubts a day. Please send this one tomorrow.', { count: MAX_DOUBTS_A_DAY }),
    );
  }
}

class DoubtFull extends ApiError {
  constructor() {
    super(409, 'doubt_full', msg('This doubt has grown too long. Please ask a new one.'));
  }
}

export async function addFollowUp(doubt: Doubt, draft: MessageDraft) {
  if (hasMessage(doubt, draft)) return;
  if (!mayFollowUp(doubt)) throw new DoubtFull();
  const [routing] = await Promise.all([loadRouting(), requireNotSitting(doubt.userId)]);
  const message = await prepareMessage(doubt, draft, { id: doubt.userId, role: 'student' });
  await transact(await sendToTeachers(routing, withMessage(doubt, message), doubt));
}

export async function askDoubt({ user, input, now }: Call<typeof doubtsApi.ask>) {
  const earlier = await findDoubtFrom(user.id, input.draftId);
  if (earlier) {
    // The reply was lost, and the student may have changed their draft since.
    await addFollowUp(earlier, input);
    return { id: earlier.id };
  }

  await requireNotSitting(user.id);
  const [place, routing] = await Promise.all([checkPlace(input.place, { user, now }), loadRouting()]);
  const queue = routing.queueFor(user, courseIdOf(place), now);
  if (routing.teachersOf(queue).length === 0) throw new NoTeacher();

  const source = { userId: user.id, sourceId: input.draftId };
  const message = await prepareMessage(source, input, { id: user.id, role: 'student' });
  const doubt = newDoubt({ ...source, ...queue, place, quote: input.quote }, message);
  await transact([
    ...(await sendToTeachers(routing, doubt)),
    consumeRateLimit(DOUBT_LIMIT, user.id, { orElse: new TooManyDoubts() }),
  ]);
  return { id: doubt.id };
}
