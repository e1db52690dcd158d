import { testsApi } from '#shared/assessment/tests/api';
import { REMINDER_LEAD } from '#shared/assessment/tests/limits';
import { msg } from '#shared/text/messages';
import { findProfile } from '../../../accounts/account';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import {
  extraMinutesOf,
  extraTimeKeysOf,
  findCachedTest,
  findEntry,
  findTestState,
  putReminder,
  removeReminder,
  requireTest,
  savePreferences,
} from '../../tests';
import { isCandidate } from '../model';
import { findAttempts } from '../store';
import { mayReopen, reopened, withAddedTime } from './timing';

/** It grades nothing, because everyone whose time runs out at the close arrives here together. */
export const getEntry = handle(testsApi.getEntry, async ({ user: { id: userId }, input, now }) => {
  const [entry, state, profile] = await Promise.all([
    findEntry(userId, input.id),
    findTestState(input.id),
    findProfile(userId),
  ]);
  const { countedId, latestId, remind = false, showName = false } = entry;
  const ids = [...new Set([countedId, latestId])].filter((id) => id !== undefined);
  const sittings = (await findAttempts(ids.map((attemptId) => ({ userId, attemptId }))))
    .filter((attempt) => !!attempt)
    .map((attempt) => (mayReopen(attempt) && reopened(attempt, state, now)) || attempt)
    .map((attempt) => {
      const { deadline } = isCandidate(attempt) ? withAddedTime(attempt, state) : attempt;
      return {
        attemptId: attempt.id,
        status: attempt.graded || now >= deadline ? 'submitted' : 'open',
      } as const;
    });
  return {
    now,
    remind,
    showName,
    extraMinutes: extraMinutesOf(extraTimeKeysOf(profile), state.extraMinutes),
    counted: sittings.find(({ attemptId }) => attemptId === countedId),
    practice: sittings.find(({ attemptId }) => attemptId !== countedId),
  };
});

export const setPreferences = handle(
  testsApi.setPreferences,
  async ({ user, input: { id, ...choices }, now }) => {
    const { opensAt = 0 } = requireTest(await findCachedTest(id)).schedule;
    if (choices.remind && now >= opensAt - REMINDER_LEAD)
      throw new ApiError(409, 'too_late', msg('It is too close to the opening for a reminder.'));
    const reminder =
      choices.remind === undefined ? [] : [(choices.remind ? putReminder : removeReminder)(id, user.id)];
    await transact([savePreferences(user.id, id, choices), ...reminder]);
    return {};
  },
);
