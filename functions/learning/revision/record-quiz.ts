import type { Outcome } from '#shared/assessment/grading/marking';
import { istDayNumber } from '#shared/time';
import type { AssessmentQuestion } from '../../assessment/questions';
import { now } from '../../platform/runtime';
import { questionsById, shortIdOf } from './questions';
import type { scheduleReview } from './schedule';
import { recordStudyDay, findDeck, findStreak, type SeenQuestion, replaceDeck } from './store';

/** Keeps a deck well within a table item. */
const MAX_FORMER_IDS = 4000;

interface GradedQuiz {
  quizId: string;
  bank: string;
  paper: { question: AssessmentQuestion; outcome: Outcome }[];
  /** When the student last answered, which may be the day before a quiz's time runs out. */
  at: number;
}

/** An answer in a quiz counts as a review of the question's card. */
function applyOutcome(
  seen: SeenQuestion,
  outcome: Outcome,
  today: number,
  review: typeof scheduleReview,
): SeenQuestion {
  if (outcome === 'left') return seen;
  if (outcome === 'right' && !seen.card) return { known: true };
  return { card: review(seen.card, outcome === 'right', today) };
}

/** The writes that add a graded quiz's wrong answers to the deck, and its day to the streak. */
export async function recordQuizAnswers(userId: string, { quizId, bank, paper, at }: GradedQuiz) {
  const [deck, streak, current, schedule] = await Promise.all([
    findDeck(userId, quizId),
    findStreak(userId),
    questionsById(bank),
    import('./schedule'),
  ]);
  const today = istDayNumber(now());
  const questions = Object.fromEntries(
    Object.entries(deck?.questions ?? {}).filter(([id]) => current.has(id)),
  );
  const removed = Object.keys(deck?.questions ?? {}).filter((id) => !current.has(id));
  const formerIds =
    removed.length > 0
      ? [...new Set([...(deck?.formerIds ?? []), ...removed])].slice(-MAX_FORMER_IDS)
      : deck?.formerIds;
  const keyed = paper.filter(({ question }) => !question.marksToAll);
  for (const { question, outcome } of keyed) {
    const id = shortIdOf(question);
    questions[id] = applyOutcome(questions[id] ?? {}, outcome, today, schedule.scheduleReview);
  }
  const hasAnswered = keyed.some(({ outcome }) => outcome !== 'left');
  return [
    replaceDeck(userId, { quizId, bank, questions, formerIds, revision: deck?.revision }),
    ...(hasAnswered ? recordStudyDay(userId, streak, istDayNumber(at), today) : []),
  ];
}
