import { layOutPaper, type Paper } from '#shared/assessment/tests/paper';
import type { MarkingRules } from '#shared/assessment/tests/settings';
import { markPaper } from '#shared/assessment/tests/verdicts';
import { type AssessmentQuestion, loadBank } from '../../questions';
import type { TestAttempt } from '../model';
import { slotsOf } from '../selection';

export type TestPaper = Paper<AssessmentQuestion>;

export const loadPaper = async ({ bank, rules }: { bank: string; rules: MarkingRules }): Promise<TestPaper> =>
  layOutPaper(await loadBank(bank), rules);

/** The questions of the bank `asked`, with the keys that they have in `current`. */
async function loadCorrected(asked: string, current: string) {
  const questions = await loadBank(asked);
  if (asked === current) return questions;
  const [{ correctQuestion }, latest] = await Promise.all([import('../correct-question'), loadBank(current)]);
  const byId = new Map(latest.map((question) => [question.id, question]));
  return questions.map(
    (question) => correctQuestion(question, byId.get(question.id) ?? question) ?? question,
  );
}

/** Marks attempts by one bank and one set of rules, whichever they were sat with. */
export async function loadMarker({
  bank,
  rules,
  labelledBank = bank,
}: {
  bank: string;
  rules: MarkingRules;
  labelledBank?: string;
}) {
  const paper = await loadPaper({ bank: labelledBank, rules });
  const banks = new Map<string, AssessmentQuestion[]>();

  async function mark(attempt: TestAttempt) {
    const corrected = banks.get(attempt.bank) ?? (await loadCorrected(attempt.bank, bank));
    banks.set(attempt.bank, corrected);
    const asked = new Map(
      slotsOf(attempt).map((slot) => {
        const question = corrected[slot.index] as AssessmentQuestion;
        return [question.id, { ...slot, question }];
      }),
    );
    /** By the place in the paper. A question that the attempt was not asked has none, and counts as left. */
    const slots = paper.questions.map(({ question }) => asked.get(question.id));
    const responses = paper.questions.map(({ question }, place) => ({
      question: slots[place]?.question ?? question,
      answer: slots[place]?.response?.answer,
    }));
    return { slots, verdicts: markPaper(paper, responses) };
  }
  return { paper, mark };
}

export type MarkedAttempt = Awaited<ReturnType<Awaited<ReturnType<typeof loadMarker>>['mark']>>;
