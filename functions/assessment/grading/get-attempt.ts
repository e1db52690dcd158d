import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { getCurrentAttempt } from './grade';
import { attemptView } from './views';

export const getAttempt = handle(gradingApi.getAttempt, async ({ user, input }) =>
  attemptView(await getCurrentAttempt(user.id, input.id)),
);
