export const GRADES = ['A+', 'A', 'B+', 'B', 'C', 'D', 'F'] as const;

export type Grade = (typeof GRADES)[number];

const LEAST_PERCENT: Record<Grade, number> = { 'A+': 90, A: 80, 'B+': 70, B: 60, C: 50, D: 40, F: 0 };

export const PASS_GRADE = 'B+';
export const PASS_PERCENT = LEAST_PERCENT[PASS_GRADE];

/** The grading guide, best first, in whole percents. */
export const GRADE_TABLE = GRADES.map((grade, index) => {
  const better = GRADES[index - 1];
  return { grade, from: LEAST_PERCENT[grade], to: better ? LEAST_PERCENT[better] - 1 : 100 };
});

/** Nothing is rounded up: 69.99 out of 100 is a B. */
export const gradeOf = (scored: number, outOf = 100) =>
  GRADES.find((grade) => 100 * scored >= LEAST_PERCENT[grade] * outOf) ?? 'F';

export const isPass = (grade: Grade) => LEAST_PERCENT[grade] >= PASS_PERCENT;

export const canImprove = (grade: Grade) => grade !== GRADES[0];
