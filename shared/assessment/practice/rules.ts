export const MAX_OPEN_SUBJECTS = 200;

/** Ending a timed set is one transaction of at most 100 items, and each question may need two. */
export const MAX_SET_QUESTIONS = 40;
export const MAX_SET_MINUTES = 180;
export const SET_KEPT_DAYS = 30;
export const MAX_CHOSEN_TOPICS = 200;

export const SELECTIONS = ['all', 'unseen', 'wrong', 'bookmarked'] as const;

export type Selection = (typeof SELECTIONS)[number];

/** Each question counts once, by the student's latest answer to it. */
export interface Progress {
  total: number;
  right: number;
  wrong: number;
  /** Its solution was shown, and it has never been answered. */
  left: number;
}

export const seenIn = ({ right, wrong, left }: Omit<Progress, 'total'>) => right + wrong + left;

/** From 0 to 1. Undefined until a question has been answered. */
export const accuracyOf = ({ right, wrong }: Pick<Progress, 'right' | 'wrong'>) =>
  right + wrong > 0 ? right / (right + wrong) : undefined;

export const coverageOf = (progress: Progress) => seenIn(progress) / progress.total;

/** The lowest accuracy first, and of equals the one with more mistakes. Topics without an answer come last. */
export const weakestFirst = <Topic extends Progress>(topics: Topic[]) =>
  topics.toSorted(
    (a, b) =>
      (accuracyOf(a) ?? 2) - (accuracyOf(b) ?? 2) || b.wrong - a.wrong || coverageOf(a) - coverageOf(b),
  );

export const sumProgress = (parts: Progress[]) =>
  parts.reduce(
    (sum, { total, right, wrong, left }) => ({
      total: sum.total + total,
      right: sum.right + right,
      wrong: sum.wrong + wrong,
      left: sum.left + left,
    }),
    { total: 0, right: 0, wrong: 0, left: 0 },
  );
