import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_BACKDATING_DAYS } from '#shared/learning/limits';
import { streakOn, addStudyDay } from './streak';

it('counts as a list of every day would, in a few runs', () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(MAX_BACKDATING_DAYS)), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(steps, (history) => {
      const days = new Set();
      let [runs, today] = [[], 100];
      for (const [passing, back] of history) {
        today += passing;
        days.add(today - back);
        runs = addStudyDay(runs, today - back, today);
        let expected = 0;
        while (days.has((days.has(today) ? today : today - 1) - expected)) expected++;
        expect(streakOn(runs, today)).toBe(expected);
        expect(runs.length).toBeLessThanOrEqual(5);
      }
    }),
    { seed: 1 },
  );
});
