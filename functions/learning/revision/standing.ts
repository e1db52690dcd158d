import { isFuelActive } from '#shared/commerce/fuel/rules';
import type { RevisionStanding } from '#shared/learning/revision/api';
import { dayNumberToDate, istDayNumber } from '#shared/time';
import type { Caller } from '../../platform/caller';
import type { Card } from './card';
import { resolvePublishedDecks } from './published';
import { type Deck, findStreak, listDecks } from './store';
import { hasStudied, streakOn } from './streak';

const cardsIn = ({ questions }: Deck) => Object.values(questions).flatMap(({ card }) => card ?? []);

/** The decks with a card that is due, the most overdue first. */
const dueDecks = (decks: Deck[], today: number) =>
  decks
    .map((deck) => ({ deck, firstDue: Math.min(...cardsIn(deck).map(({ due }) => due)) }))
    .filter(({ firstDue }) => firstDue <= today)
    .toSorted((a, b) => a.firstDue - b.firstDue)
    .map(({ deck }) => deck);

export async function findDecksDue(userId: string, now: number) {
  const today = istDayNumber(now);
  const [decks, { runs }] = await Promise.all([listDecks(userId), findStreak(userId)]);
  return { today, runs, cards: decks.flatMap(cardsIn), decks: dueDecks(decks, today) };
}

/** The due cards that the student can access, and the totals. Only courses with due cards are read. */
export async function summarizeRevision(
  { today, runs, cards, decks }: Awaited<ReturnType<typeof findDecksDue>>,
  { user, now }: { user: Caller; now: number },
) {
  const isDue = (card?: Card) => !!card && card.due <= today;
  const due = (await resolvePublishedDecks(decks)).flatMap((deck) =>
    deck.met.flatMap(({ card, ...met }) => (card && isDue(card) ? { ...met, card, deck } : [])),
  );
  const open = due.filter(({ deck }) => !deck.quiz.paid || isFuelActive(user.fuel, now));
  const later = cards.filter((card) => !isDue(card));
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
