import type { TestEntry, TestOverview } from '#shared/assessment/tests/api';

/** A test as it stands for whoever is looking at its page. */
export interface Visit {
  test: TestOverview;
  phase: TestOverview['phase'];
  /** Absent for a visitor. */
  entry?: TestEntry;
  clockLead: number;
  isLocked: boolean;
}

/** The sitting that a start would be, as the server decides it. An upcoming test's is its first. */
export function nextMode({ test, phase, entry }: Visit) {
  if ((phase === 'upcoming' || phase === 'open') && !entry?.counted) return 'counted';
  return phase === 'released' || test.closesAt === undefined ? 'practice' : undefined;
}

export const openSitting = ({ entry }: Visit) =>
  [entry?.counted, entry?.practice].find((sitting) => sitting?.status === 'open');

export const INSTRUCTIONS_SEARCH = '?step=instructions';
