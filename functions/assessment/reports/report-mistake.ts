import { randomUUID } from 'node:crypto';
import { reportsApi } from '#shared/assessment/reports/api';
import { safeRedirectPath } from '#shared/site-path';
import { msg, phrase } from '#shared/text/messages';
import { DAY } from '#shared/time';
import { findSeenKeys } from '../../learning/revision';
import { ApiError, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { findRecords } from '../library';
import { loadBank } from '../questions';
import { challengeEndOf, findCachedTest, findEntry, requireTest } from '../tests';
import { addReport, findGroup, findReport } from './store';

const REPORT_LIMIT = { name: 'question-reports', max: 20, window: DAY };

class AlreadyReported extends ApiError {
  constructor() {
    super(
      409,
      'already_reported',
      msg('You have reported this question already. We will tell you what the teachers find.'),
    );
  }
}

class TooManyReports extends ApiError {
  constructor() {
    super(
      429,
      'too_many_requests',
      phrase('You can send {count} reports a day. Please send this one tomorrow.', {
        count: REPORT_LIMIT.max,
      }),
    );
  }
}

/** Returns the test's name. A challenge may come before the deck has recorded its question as seen. */
async function checkChallenge(userId: string, testId: string, questionId: string, now: number) {
  const [found, { countedStartedAt }] = await Promise.all([
    findCachedTest(testId),
    findEntry(userId, testId),
  ]);
  const { name, bank, state, phase, schedule } = requireTest(found);
  const isShown = phase === 'released' || schedule.closesAt === undefined;
  if (!countedStartedAt || !isShown || !(await loadBank(bank)).some(({ id }) => id === questionId))
    throw new NotFound('That question');
  if (now >= challengeEndOf(state, countedStartedAt))
    throw new ApiError(409, 'too_late', msg('The time to challenge the keys of this test is over.'));
  return name;
}

export const reportMistake = handle(reportsApi.reportMistake, async ({ user, input, now }) => {
  const { questionId, reason, text, testId } = input;
  const [[record], group, hasSeen, testName] = await Promise.all([
    findRecords([questionId]),
    findGroup(questionId),
    findSeenKeys(user.id, [{ id: questionId }]),
    testId && checkChallenge(user.id, testId, questionId, now),
  ]);
  if (!record || !(testName || hasSeen({ id: questionId }))) throw new NotFound('That question');

  const earlier = group && (await findReport(group.groupId, user.id));
  if (earlier?.text === text && earlier.reason === reason) return {};
  if (earlier) throw new AlreadyReported();

  const groupId = group?.groupId ?? randomUUID();
  const path = safeRedirectPath(input.path);
  await transact([
    ...addReport(
      { questionId, groupId, userId: user.id, reason, text, path, testName, at: now },
      record.version,
      group,
    ),
    // The paper's own length limits challenges.
    ...(testName ? [] : [consumeRateLimit(REPORT_LIMIT, user.id, { orElse: new TooManyReports() })]),
  ]);
  return {};
});
