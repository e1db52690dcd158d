import type { Score } from '#shared/assessment/grading/marking';
import { byKind } from '#shared/by-kind';
import { parseId } from '#shared/content/catalog/ids';
import { bankVersionOf, findCourse } from '../../../content/catalog';
import { type Bank, loadBank, makeBank } from '../../questions';
import { correctQuestion } from '../correct-question';
import { markAnswers, scoreOfPaper } from '../grade';
import type { GradedAttempt } from '../model';

/** When each question was dropped, by its id. It still counts in an attempt that began later. */
export type Dropped = Record<string, number>;

export async function loadPublishedBank(bankId: string) {
  const course = await findCourse(parseId(bankId).courseId, { consistent: true });
  const version = course && bankVersionOf(course, bankId);
  return version === undefined ? undefined : loadBank(version);
}

/** Above 0 if `score` is the greater share of its total. */
const compareShares = (score: Score, old: Score) =>
  Math.sign(score.parts * old.maxParts - old.parts * score.maxParts);

/** Returns a function that marks old attempts by the published questions, or undefined if unpublished. */
export async function loadRemarker(bankId: string, dropped: Dropped = {}) {
  const published = await loadPublishedBank(bankId);
  if (!published) return undefined;
  const current = new Map(published.map((question) => [question.id, question]));
  const banks = new Map<string, Bank>();
  /** The questions whose old answers cannot be judged by their present kind. */
  const incomparable = new Set<string>();

  /** An attempt refers to questions by index, so the order of its own bank version is preserved. */
  async function correctBank(version: string, droppedIds: string[]) {
    const name = [version, ...droppedIds].join();
    const bank =
      banks.get(name) ??
      makeBank(
        (await loadBank(version)).map((asked) => {
          const now = current.get(asked.id);
          const corrected = now && correctQuestion(asked, now);
          if (now && !corrected) incomparable.add(asked.id);
          return { ...(corrected ?? asked), dropped: droppedIds.includes(asked.id) || undefined };
        }),
      );
    banks.set(name, bank);
    return bank;
  }

  async function markWithout(attempt: GradedAttempt, droppedIds: string[]) {
    const bank = await correctBank(attempt.bank, droppedIds);
    const paper = markAnswers(attempt, bank.questions);
    return { bank, paper, score: scoreOfPaper(attempt, paper) };
  }

  async function remark(attempt: GradedAttempt) {
    const droppedIds = Object.keys(dropped).filter((id) => attempt.startedAt <= (dropped[id] ?? 0));
    const lessened = await markWithout(attempt, droppedIds);
    // A result needs a total, so an attempt that would lose all of its questions keeps them.
    const marked = lessened.score.maxParts > 0 ? lessened : await markWithout(attempt, []);
    const { score } = marked;
    const { graded } = attempt;
    const trend = compareShares(score, graded) || Math.sign(score.parts - graded.parts);
    // What a certificate says was true when it was issued, and others may have relied on it.
    const applies = byKind(attempt, {
      quiz: () => true,
      certification: () => compareShares(score, graded) >= 0,
      // A test is marked again as a whole, by its ranking.
      test: () => false,
    });
    const changes = applies && (score.parts !== graded.parts || score.maxParts !== graded.maxParts);
    return { ...marked, applies, changes, trend };
  }
  return { published, incomparable, remark };
}

export type Remarker = NonNullable<Awaited<ReturnType<typeof loadRemarker>>>;
