import { practiceApi } from '#shared/assessment/practice/api';
import { msg, phrase } from '#shared/text/messages';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { findHistory, type History } from '../../learning/revision';
import { ApiError, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { getVersions } from '../library';
import { drawLayout } from '../questions';
import { loadAccess } from './access';
import { drawRows } from './draw';
import { finishIfOverdue } from './mark';
import type { SetRecord } from './model';
import { findStoredSet, isUnexpired, markLatest, saveSet } from './store';
import { subjectIn } from './topic-index';
import { toSetView } from './views';

/** Only a drawn question can show its key, so these bound how fast one account can copy the library. */
const HOURLY_LIMIT = { name: 'practice-questions-hourly', max: 300, window: HOUR };
const DAILY_LIMIT = { name: 'practice-questions-daily', max: 600, window: DAY };

class NoMatch extends ApiError {
  constructor() {
    super(409, 'no_match', msg('No question matches. Try more topics or years.'));
  }
}

class DailyLimitReached extends ApiError {
  constructor() {
    const message = phrase(
      'Practice gives {count} questions a day, and this set would pass that. The count starts again at 5:30 am IST.',
      { count: DAILY_LIMIT.max },
    );
    super(429, 'too_many_requests', message);
  }
}

function recordOf({ outcomes }: History) {
  const record = { right: 0, wrong: 0 };
  for (const outcome of outcomes.values()) if (outcome !== 'left') record[outcome]++;
  return record;
}

export const startSet = handle(practiceApi.startSet, async (call) => {
  const { user, input, now } = call;
  const [access, earlier, history] = await Promise.all([
    loadAccess(call),
    findStoredSet(user.id, input.id),
    findHistory(user.id),
  ]);
  access.requireSubject(earlier?.subject ?? input.subject);
  if (earlier) {
    if (!isUnexpired(earlier)) throw new NotFound('That practice set');
    return toSetView(access, await finishIfOverdue(access, earlier));
  }

  const subject = subjectIn(access.library, input.subject);
  const versions = await getVersions(drawRows(subject, input, history));
  if (versions.length === 0) throw new NoMatch();
  const set: SetRecord = {
    id: input.id,
    subject: access.getSubject(input.subject).name,
    draw: versions.map(({ id, version, content }) => `${id} ${version} ${drawLayout(content)}`),
    responses: {},
    before: recordOf(history),
    startedAt: now,
    deadline: input.minutes && now + input.minutes * MINUTE,
    revision: 0,
  };
  const amount = versions.length;
  await transact([
    saveSet(user.id, set),
    markLatest(user.id, set.id),
    consumeRateLimit(DAILY_LIMIT, user.id, { amount, orElse: new DailyLimitReached() }),
    consumeRateLimit(HOURLY_LIMIT, user.id, { amount }),
  ]);
  return toSetView(access, set, { history, versions });
});
