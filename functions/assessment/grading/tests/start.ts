import { msg } from '#shared/text/messages';
import { findProfile } from '../../../accounts/account';
import { requireAccess } from '../../../learning/items';
import type { Caller } from '../../../platform/caller';
import { ApiError } from '../../../platform/errors';
import { consumeRateLimit } from '../../../platform/rate-limits';
import { now } from '../../../platform/runtime';
import type { Write } from '../../../platform/table';
import { recordVisit, requireOpened } from '../../../teaching/batches';
import { drawLayout } from '../../questions';
import {
  type Entry,
  extraMinutesByContact,
  extraMinutesOf,
  extraTimeKeysOf,
  findCachedTest,
  findEntry,
  type PublishedTest,
  putRosterRow,
  recordStart,
  requireTest,
} from '../../tests';
import { createAttempt, newAttemptId, START_RATE_LIMIT } from '../create-attempt';
import { findCurrentAttempt } from '../grade';
import { AlreadyAttempted, type AttemptRecord, type TestAttempt, type TestTiming } from '../model';
import { loadPaper } from './marking';
import { deadlineOf } from './timing';

type Mode = TestAttempt['test']['mode'];

function modeOf({ phase, schedule }: PublishedTest, { countedId }: Entry): Mode {
  if (phase === 'upcoming') throw new ApiError(409, 'test_not_open', msg('This test has not opened yet.'));
  if (phase === 'open' && !countedId) return 'counted';
  if (phase === 'released' || schedule.closesAt === undefined) return 'practice';
  if (countedId) throw new AlreadyAttempted();
  throw new ApiError(
    409,
    'test_closed',
    msg('This test has closed. You can take it for practice once its results are out.'),
  );
}

export async function createTestAttempt(
  { id, name, path, course, bank, settings, outline, schedule }: PublishedTest,
  { userId, mode, contactKeys }: { userId: string; mode: Mode; contactKeys: string[] },
  extraWrites: (attempt: AttemptRecord, timing: TestTiming) => Write[],
) {
  const { marking, partMarks, ownMarks, sections, calculator } = settings;
  const rules = { marking, partMarks, ownMarks, sections };
  const timed = outline.sections.flatMap(({ questionCount, minutes }) =>
    minutes ? { questionCount, minutes } : [],
  );
  const timing: TestTiming = {
    minutes: outline.minutes,
    extraMinutes: extraMinutesOf(contactKeys, extraMinutesByContact(settings)),
    contactKeys,
    closesAt: mode === 'counted' ? schedule.closesAt : undefined,
    sections: timed.length > 0 ? timed : undefined,
  };
  const { questions } = await loadPaper({ bank, rules });
  return createAttempt(
    {
      kind: 'test',
      id: newAttemptId(),
      userId,
      title: name,
      course,
      test: { id, path, mode },
      marking: 'gate',
      rules,
      calculator,
      timing,
      bank,
      draw: questions.map(({ question, index }) => `${index}:${drawLayout(question)}`),
    },
    (startedAt) => deadlineOf({ startedAt, timing }),
    (attempt) => extraWrites(attempt, timing),
  );
}

export async function startTest(user: Caller, testId: string) {
  const { id: userId } = user;
  const [found, entry, profile] = await Promise.all([
    findCachedTest(testId),
    findEntry(userId, testId),
    findProfile(userId),
  ]);
  const earlier = entry.latestId ? await findCurrentAttempt(userId, entry.latestId) : undefined;
  if (earlier && !earlier.graded) return earlier;

  const test = requireTest(found);
  requireAccess(test, { user, now: now() });
  await requireOpened(testId, { user, now: now() });
  const mode = modeOf(test, entry);
  // A crowd that starts together must share no key. Its visits reach the rosters with its results.
  if (mode !== 'counted' || test.schedule.closesAt === undefined)
    await recordVisit(testId, { user, now: now() });
  return createTestAttempt(
    test,
    { userId, mode, contactKeys: extraTimeKeysOf(profile) },
    ({ id, startedAt }, { sections: _sections, ...timing }) => [
      recordStart(userId, entry, {
        latestId: id,
        latestStartedAt: startedAt,
        ...(mode === 'counted' && { countedId: id, countedStartedAt: startedAt }),
      }),
      mode === 'counted'
        ? putRosterRow(testId, { userId, attemptId: id, startedAt, timing })
        : consumeRateLimit(START_RATE_LIMIT, userId),
    ],
  );
}
