import { type Lockable, mayOpen } from '#shared/commerce/entitlements/access';
import type { RevisionStanding } from '#shared/learning/revision/api';
import { dayNumberToDate, istDayNumber } from '#shared/time';
import type { Caller } from '../../platform/caller';
import { byLatestAnswer, type Card } from './card';
import { listPracticeCards } from './practice-cards';
import { type OfferedCard, resolvePracticeCards } from './practice-offer';
import { type PublishedDeck, resolvePublishedDecks } from './published';
import { PRACTICE, shortIdOf } from './questions';
import { type Deck, findStreak, listDecks } from './store';
import { hasStudied, streakOn } from './streak';

export interface QuizCard {
  id: string;
  card: Card;
  paid: boolean;
  deck: PublishedDeck;
}

export type HeldCard = QuizCard | OfferedCard;

/** A card from practice belongs to no course, so only Fuel opens a paid one. */
export const lockOf = (held: HeldCard): Lockable =>
  'deck' in held
    ? { id: held.deck.item.id, paid: held.paid, outsideFuel: held.deck.course.outsideFuel }
    : { id: PRACTICE, paid: held.paid };

const cardsIn = ({ questions }: Deck) =>
  Object.entries(questions).flatMap(([id, { card }]) => (card ? { id, card } : []));

/**
 * The student's cards, apart from what is needed to tell whether they are still offered. That is looked up only for
 * `decks`: those with a card that is due, the most overdue first, or that practice has too.
 */
export async function findCards(userId: string, now: number) {
  const today = istDayNumber(now);
  const [all, practice, { runs }] = await Promise.all([
    listDecks(userId),
    listPracticeCards(userId),
    findStreak(userId),
  ]);
  const practised = new Set([...practice.keys()].map((id) => shortIdOf({ id })));
  const needsLookUp = ({ id, card }: { id: string; card: Card }) => card.due <= today || practised.has(id);
  const decks = all
    .filter((deck) => cardsIn(deck).some(needsLookUp))
    .map((deck) => ({ deck, firstDue: Math.min(...cardsIn(deck).map(({ card }) => card.due)) }))
    .toSorted((a, b) => a.firstDue - b.firstDue)
    .map(({ deck }) => deck);
  const later = all.flatMap(cardsIn).flatMap((each) => (needsLookUp(each) ? [] : each.card));
  return { today, runs, decks, practice, later, needsLookUp };
}

/** A question that practice and quizzes both have is one card: an unlocked one if there is any, and then the latest. */
function mergeCards(ofQuizzes: QuizCard[], ofPractice: OfferedCard[], isLocked: (card: HeldCard) => boolean) {
  const shared = new Map<string, HeldCard>(ofPractice.map((each) => [each.id, each]));
  for (const each of ofQuizzes) {
    const other = shared.get(each.id);
    if (other && (+isLocked(each) - +isLocked(other) || byLatestAnswer(each.card, other.card)) <= 0)
      shared.set(each.id, each);
  }
  return [...ofQuizzes.filter(({ id }) => !shared.has(id)), ...shared.values()];
}

/** The due cards that the student can access, and the totals. */
export async function summarizeRevision(
  { today, runs, decks, practice, needsLookUp, ...found }: Awaited<ReturnType<typeof findCards>>,
  { user, now }: { user: Caller; now: number },
) {
  const [published, offered] = await Promise.all([
    resolvePublishedDecks(decks),
    resolvePracticeCards([...practice]),
  ]);
  const ofQuizzes = published
    .flatMap((deck) =>
      deck.met.flatMap(({ id, card }) => (card ? { id, card, paid: deck.item.paid, deck } : [])),
    )
    .filter(needsLookUp);
  const isLocked = (card: HeldCard) => !mayOpen(user, lockOf(card), now);
  const held = mergeCards(ofQuizzes, offered, isLocked);
  const due = held.filter(({ card }) => card.due <= today);
  const open = due.filter((each) => !isLocked(each));
  const later = [...found.later, ...held.flatMap(({ card }) => (card.due > today ? card : []))];
  const standing: RevisionStanding = {
    today: dayNumberToDate(today),
    due: open.length,
    locked: due.length - open.length,
    cardCount: later.length + due.length,
    nextDue:
      later.length > 0
        ? dayNumberToDate(later.reduce((first, card) => Math.min(first, card.due), Infinity))
        : undefined,
    streak: streakOn(runs, today),
    studiedToday: hasStudied(runs, today),
  };
  return { standing, open };
}
