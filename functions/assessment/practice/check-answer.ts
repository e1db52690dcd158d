import { practiceApi } from '#shared/assessment/practice/api';
import { msg } from '#shared/text/messages';
import { findHistoryOf } from '../../learning/revision';
import { ApiError, InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { getVersions } from '../library';
import type { Question } from '../questions';
import { openSet } from './access';
import { markAndSave, slotNamed, toResponse } from './mark';
import { toQuestionView } from './views';

class QuestionWithdrawn extends ApiError {
  constructor() {
    super(409, 'question_withdrawn', msg('That question has been taken out of practice.'));
  }
}

class SetFinished extends ApiError {
  constructor() {
    super(409, 'set_finished', msg('This set has ended.'));
  }
}

export const checkAnswer = handle(practiceApi.checkAnswer, async (call) => {
  const { user, input, now } = call;
  const { access, set } = await openSet(call);
  if (set.deadline) throw new InvalidInput(msg('A timed set is marked when it ends.'));
  const slot = slotNamed(set, input.questionId);
  if (!access.mayAsk(slot.id)) throw new QuestionWithdrawn();

  async function markOnce() {
    if (slot.response) return { ...slot, question: (await getVersions([slot]))[0]?.content };
    if (set.finishedAt) throw new SetFinished();
    const { marked } = await markAndSave(user.id, set, [{ ...slot, response: toResponse(slot, input) }], now);
    return { ...slot, ...marked[0] };
  }
  const [answered, history] = await Promise.all([markOnce(), findHistoryOf(user.id, [slot])]);
  return toQuestionView(access, answered, answered.question as Question, history);
});
