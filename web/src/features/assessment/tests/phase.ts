import type { ListedTest } from '#shared/assessment/tests/api';
import { phaseAt } from '#shared/assessment/tests/schedule';
import { msg } from '#shared/text/messages';

/** The CDN's copy of a test may be half a minute old, so only `released` is taken from it. */
export const currentPhase = (test: ListedTest, now: number) =>
  test.phase === 'released' ? test.phase : phaseAt(test, now);

export const PHASE_NAMES = {
  upcoming: msg('Upcoming'),
  open: msg('Open now'),
  closed: msg('Awaiting results'),
  released: msg('Results out'),
};
