import { MAX_BACKDATING_DAYS } from '#shared/learning/limits';

/** Runs of consecutive study days, oldest first. Several are stored, as a backdated review can join two. */
export type StudyRuns = [first: number, last: number][];

export const hasStudied = (runs: StudyRuns, day: number) =>
  runs.some(([first, last]) => first <= day && day <= last);

export function addStudyDay(runs: StudyRuns, day: number, today: number): StudyRuns {
  const joined: StudyRuns = [];
  for (const [first, last] of [...runs, [day, day] as const].toSorted((a, b) => a[0] - b[0])) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else joined.push([first, last]);
  }
  return joined.filter(([, last]) => last + 1 >= today - MAX_BACKDATING_DAYS);
}

/** Today is not over, so a streak that reached yesterday still stands. */
export function streakOn(runs: StudyRuns, today: number) {
  const run = runs.at(-1);
  return run && run[1] >= today - 1 ? run[1] - run[0] + 1 : 0;
}
