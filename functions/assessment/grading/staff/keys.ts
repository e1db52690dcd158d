import { toClientAnswerKey } from '#shared/assessment/questions/keys';
import type { ChoiceQuestion, StoredKey } from '#shared/assessment/questions/question';
import { byKind } from '#shared/by-kind';
import { parseId } from '#shared/content/catalog/ids';
import { bankVersionOf, findCourse } from '../../../content/catalog';
import { questionIdentity, loadBank, makeBank, type Question } from '../../questions';
import { markAnswers, scoreOfPaper } from '../grade';
import type { GradedAttempt } from '../model';

/** The question as it was asked, with its current answer key. The options may have been reordered since. */
function withCurrentKey(question: Question, current?: Question): Question {
  if (!current) return question;
  const { options, kind } = question;
  const oldPlace = (place: number) =>
    options?.findIndex(({ text }) => text === current.options?.[place]?.text) ?? -1;
  const { correctOptions = [], range, alsoAccepted = [], marksToAll } = toClientAnswerKey(current, oldPlace);
  // In a single-choice question students could not tick several, so any one option of a set is accepted.
  const [main, ...others] = [range ? { range } : { options: correctOptions }, ...alsoAccepted].flatMap(
    (key): StoredKey[] =>
      key.options && kind === 'single' ? key.options.map((place) => ({ options: [place] })) : [key],
  );
  const withRightOptions = (choice: ChoiceQuestion) => ({
    ...choice,
    options: choice.options.map(({ text }, at) => ({
      text,
      correct: !!main && 'options' in main && main.options.includes(at),
    })),
  });
  return {
    ...byKind(question, {
      single: withRightOptions,
      multiple: withRightOptions,
      numeric: (numeric) => ({ ...numeric, range }),
    }),
    alsoAccepted: others.length > 0 ? others : undefined,
    marksToAll,
    solution: current.solution,
    solutionFormat: current.solutionFormat,
  };
}

/** Returns a function that marks old attempts by the published answer keys, or undefined if unpublished. */
export async function loadRemarker(bankId: string) {
  const course = await findCourse(parseId(bankId).courseId, { consistent: true });
  const version = course && bankVersionOf(course, bankId);
  if (!version) return undefined;
  const current = new Map(
    (await loadBank(version)).map((question) => [questionIdentity(question), question]),
  );

  /**
   * An attempt refers to questions and options by index, so the order of its own bank version is preserved.
   */
  async function correct(old: string) {
    const questions = await loadBank(old);
    const ids = questions.map(questionIdentity);
    const bank = makeBank(
      questions.map((question, at) => withCurrentKey(question, current.get(ids[at] ?? ''))),
    );
    return { bank, ids };
  }
  const corrected = new Map<string, Awaited<ReturnType<typeof correct>>>();

  return async function remark(attempt: GradedAttempt) {
    const { bank, ids } = corrected.get(attempt.bank) ?? (await correct(attempt.bank));
    corrected.set(attempt.bank, { bank, ids });
    const paper = markAnswers(attempt, bank.questions).map((slot) => ({
      ...slot,
      identity: ids[slot.index] ?? '',
    }));
    const score = scoreOfPaper(attempt, paper);
    const gain = score.parts - attempt.graded.parts;
    // What a certificate says was true when it was issued, and others may have relied on it.
    return {
      bank,
      paper,
      score,
      changes: byKind(attempt, { quiz: () => gain !== 0, certification: () => gain > 0 }),
      lowers: gain < 0,
    };
  };
}

export type Remarker = NonNullable<Awaited<ReturnType<typeof loadRemarker>>>;
