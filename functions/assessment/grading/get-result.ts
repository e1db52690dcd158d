import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { getCurrentAttempt } from './grade';
import { resultOf } from './result';

export const getResult = handle(gradingApi.getResult, async ({ user, input }) =>
  resultOf(await getCurrentAttempt(user.id, input.id, { reopens: false })),
);
