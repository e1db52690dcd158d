import type { AttemptQuestion } from '#shared/assessment/grading/api';
import { toMarks } from '#shared/assessment/grading/marking';
import { type Layout, showQuestion } from '#shared/assessment/questions/answering';
import { outlinePaper } from '#shared/assessment/tests/paper';
import { type AssessmentQuestion, loadBank } from '../../questions';
import { findTestState } from '../../tests';
import type { TestAttempt } from '../model';
import { paperOf } from '../selection';
import { loadPaper, type TestPaper } from './marking';
import { sectionEndsOf, timeUpAt, withAddedTime } from './timing';

export function toTestQuestionView(
  slot: Layout & { id: string; question: AssessmentQuestion },
  { section, worth }: TestPaper['questions'][number],
  place: number,
): AttemptQuestion {
  return {
    id: slot.id,
    ...showQuestion(slot.question, slot),
    number: place + 1,
    section: section.name,
    marks: toMarks(worth.right),
    penalty: toMarks(Math.abs(worth.wrong)),
    partMarks: toMarks(worth.perOption) || undefined,
  };
}

export async function testPaperView(attempt: TestAttempt) {
  const { rules, timing, calculator } = attempt;
  const bank = await loadBank(attempt.bank);
  const { questions } = await loadPaper(attempt);
  const slots = paperOf(attempt, bank);
  return {
    questions: questions.flatMap((placed, place) =>
      slots[place] ? toTestQuestionView(slots[place], placed, place) : [],
    ),
    sections: outlinePaper(bank, { ...rules, minutes: timing.minutes }).sections,
    calculator,
  };
}

/** What staff can change while an attempt is open. Practice has the notices too, as they may correct a question. */
export async function liveDetailsOf(stored: TestAttempt) {
  const state = await findTestState(stored.test.id);
  const attempt = stored.test.mode === 'counted' ? withAddedTime(stored, state) : stored;
  return {
    deadline: attempt.deadline,
    notices: state.notices ?? [],
    sectionEnds: sectionEndsOf(attempt),
    endsAtClose: attempt.timing.closesAt !== undefined && attempt.deadline < timeUpAt(attempt),
  };
}
