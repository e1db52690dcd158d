import { t } from '../../text/messages';
import { MINUTE } from '../../time';
import type { TestSettings } from './settings';

type Times = Pick<TestSettings, 'opensAt' | 'closesAt' | 'resultsAt' | 'extraTime'>;

export interface Schedule {
  opensAt?: number;
  /** The others are absent with it, for a test that stays open. */
  closesAt?: number;
  /** When the candidates with the most extra time must stop. */
  endsAt?: number;
  resultsAt?: number;
}

export const PHASES = ['upcoming', 'open', 'closed', 'released'] as const;

/** `extendedTo` is a later closing time that staff gave while the test ran. */
export function scheduleOf({ opensAt, extraTime, ...times }: Times, extendedTo = 0): Schedule {
  if (times.closesAt === undefined) return { opensAt };
  const closesAt = Math.max(times.closesAt, extendedTo);
  const endsAt = closesAt + MINUTE * Math.max(0, ...extraTime.map(({ minutes }) => minutes));
  return { opensAt, closesAt, endsAt, resultsAt: Math.max(endsAt, times.resultsAt ?? 0) };
}

/** The phase by the clock alone. Only the server knows when a closed test's results are out. */
export function phaseAt({ opensAt = 0, closesAt = Infinity }: Schedule, now: number) {
  if (now < opensAt) return 'upcoming';
  return now < closesAt ? 'open' : 'closed';
}

export function findScheduleProblem({ opensAt = 0, closesAt, resultsAt }: Times) {
  if (closesAt === undefined)
    return resultsAt === undefined ? undefined : t('A time for results needs a closing time.');
  if (closesAt <= opensAt) return t('The test must close after it opens.');
  return (resultsAt ?? closesAt) < closesAt
    ? t('The results cannot come before the test closes.')
    : undefined;
}
