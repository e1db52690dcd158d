import { stableJson } from '../../platform/table';
import { type AssessmentQuestion, wordingHash } from '../questions';
import { planChange } from './commit';
import {
  carryCorrection,
  contentFingerprint,
  type Details,
  LABELS,
  type LibraryRecord,
  pickDetails,
  wordingOf,
} from './model';
import { getVersions } from './store';

/** A question that an assessment has gained or changed. */
export interface BankEdit {
  id: string;
  question: AssessmentQuestion;
  /** Absent if the assessment did not have it. */
  was?: AssessmentQuestion;
  /** A test's file can keep a question out of practice after the results too. */
  examOnly?: true;
}

function changedLabels({ question, was }: BankEdit, record: Details) {
  const isChanged = (label: (typeof LABELS)[number]) =>
    was ? stableJson([was[label]]) !== stableJson([question[label]]) : record[label] === undefined;
  return pickDetails(question, LABELS.filter(isChanged));
}

async function correctedContent({ question, was }: BankEdit, record: LibraryRecord, isCorrection: boolean) {
  if (!was || contentFingerprint(was) === contentFingerprint(question)) return undefined;
  if (!isCorrection && wordingHash(was) !== wordingOf(record)) return undefined;
  const [latest] = await getVersions([record]);
  return latest && carryCorrection(latest.content, was, question);
}

/**
 * Plans what an edit to an assessment does in the library: a new question, a new use, or a new version. A course
 * folder is no `isCorrection`, so it cannot overwrite a question that the library has reworded since.
 */
export const registerIn =
  (bankId: string, { isCorrection = false } = {}) =>
  async (edit: BankEdit, record: LibraryRecord | undefined) => {
    const { id, question, examOnly } = edit;
    if (!record || record.deleted)
      return planChange(id, record, {
        ...pickDetails(question),
        content: question,
        uses: [bankId],
        examOnly,
      });
    return planChange(id, record, {
      ...changedLabels(edit, record),
      content: await correctedContent(edit, record, isCorrection),
      uses: [...new Set([...record.uses, bankId])],
      examOnly,
    });
  };

/** The questions of `after` that `before` lacks or has differently. */
export function bankEditsBetween(before: AssessmentQuestion[], after: AssessmentQuestion[]): BankEdit[] {
  const known = new Map(before.map((question) => [question.id, question]));
  return [...new Map(after.map((question) => [question.id, question]))].flatMap(([id, question]) => {
    const was = known.get(id);
    return was && (was === question || stableJson(was) === stableJson(question)) ? [] : { id, question, was };
  });
}
