import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { sumOf } from '#shared/sum';
import { MINUTE } from '#shared/time';
import { extraMinutesOf, type TestState } from '../../tests';
import {
  type AttemptRecord,
  type GradedAttempt,
  isCandidate,
  type TestAttempt,
  type TestTiming,
} from '../model';

type Timed = { startedAt: number; timing: TestTiming };

export const timeUpAt = ({ startedAt, timing }: Timed) =>
  startedAt + (timing.minutes + timing.extraMinutes) * MINUTE;

/** Extra time also moves a student's closing time, or a window as long as the paper would give them none. */
export function deadlineOf(attempt: Timed) {
  const { closesAt = Infinity, extraMinutes } = attempt.timing;
  return Math.min(timeUpAt(attempt), closesAt + extraMinutes * MINUTE);
}

/** An open attempt with any time that staff have added since it began. It never loses time. */
export function withAddedTime<Attempt extends Timed>(attempt: Attempt, state: TestState) {
  const { closesAt, extraMinutes, contactKeys } = attempt.timing;
  const timing = {
    ...attempt.timing,
    closesAt: closesAt && Math.max(closesAt, state.closesAt ?? 0),
    extraMinutes: Math.max(extraMinutes, extraMinutesOf(contactKeys, state.extraMinutes)),
  };
  return { ...attempt, timing, deadline: deadlineOf({ ...attempt, timing }) };
}

/** Ended by the clock and not by its student, who has yet to see a mark or a key. */
export const mayReopen = (attempt: AttemptRecord): attempt is TestAttempt & GradedAttempt =>
  isCandidate(attempt) &&
  attempt.graded?.endedBy === 'deadline' &&
  attempt.timing.closesAt !== undefined &&
  !attempt.voidedAt;

/** The attempt, open again, if staff have added time since it ran out and some of that is left. */
export function reopened(attempt: TestAttempt, state: TestState, now: number): TestAttempt | undefined {
  const extended = withAddedTime(attempt, state);
  if (!mayReopen(attempt) || state.releasedAt !== undefined || now >= extended.deadline) return undefined;
  const stillLate = extended.late?.filter((place) => place < countClosedQuestions(extended, now));
  return { ...extended, graded: undefined, late: stillLate?.length ? stillLate : undefined };
}

/** Extra time is shared among timed sections in proportion. */
export function sectionEndsOf({ startedAt, deadline, timing }: TestAttempt) {
  const scale = 1 + timing.extraMinutes / timing.minutes;
  let elapsed = 0;
  return timing.sections?.map(({ minutes }) => {
    elapsed += minutes;
    return Math.min(deadline, startedAt + Math.round(elapsed * scale * MINUTE));
  });
}

/** How many of the paper's first questions are in sections whose time, and its grace, has run out. */
export function countClosedQuestions(attempt: TestAttempt, now: number) {
  const ends = sectionEndsOf(attempt) ?? [];
  const closed = (attempt.timing.sections ?? []).filter((_, at) => now >= (ends[at] ?? 0) + DEADLINE_GRACE);
  return sumOf(closed, ({ questionCount }) => questionCount);
}
