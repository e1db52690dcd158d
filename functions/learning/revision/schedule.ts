import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import { DAY } from '#shared/time';
import type { Card } from './card';

/** Without the short-term steps, every interval is whole days, and at least one. */
const scheduler = fsrs({ enable_short_term: false, maximum_interval: 365 });

const dateOf = (day: number) => new Date(day * DAY);

const rounded = (number: number) => Math.round(number * 1000) / 1000;

export function scheduleReview(card: Card | undefined, isRight: boolean, day: number): Card {
  const before = {
    ...createEmptyCard(dateOf(card?.due ?? day)),
    ...(card && {
      state: State.Review,
      stability: card.stability,
      difficulty: card.difficulty,
      reps: card.turn,
      last_review: dateOf(Math.min(card.last, day)),
    }),
  };
  const { card: after } = scheduler.next(before, dateOf(day), isRight ? Rating.Good : Rating.Again);
  return {
    last: day,
    due: day + after.scheduled_days,
    stability: rounded(after.stability),
    difficulty: rounded(after.difficulty),
    turn: (card?.turn ?? 0) + 1,
  };
}
