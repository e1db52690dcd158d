import type { AssessmentQuestion } from '#shared/assessment/questions/question';
import { questionFingerprint } from './model';

/** A bank as a change to another: each entry is a new question, or a range of the other's indexes. */
export type BankPatch = (AssessmentQuestion | [start: number, end: number])[];

export function diffBanks(before: AssessmentQuestion[], after: AssessmentQuestion[]) {
  const indexes = new Map(before.map((question, index) => [questionFingerprint(question), index]));
  const patch: BankPatch = [];
  for (const question of after) {
    const index = indexes.get(questionFingerprint(question));
    const last = patch.at(-1);
    if (index === undefined) patch.push(question);
    else if (Array.isArray(last) && last[1] === index) last[1]++;
    else patch.push([index, index + 1]);
  }
  return patch;
}

export const applyPatch = (before: AssessmentQuestion[], patch: BankPatch) =>
  patch.flatMap((entry) => (Array.isArray(entry) ? before.slice(...entry) : entry));
