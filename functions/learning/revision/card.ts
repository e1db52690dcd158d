import { MASTERED_AFTER_DAYS } from '#shared/learning/limits';

/** The FSRS scheduling state of one question. Days are IST days, counted from the epoch. */
export interface Card {
  last: number;
  due: number;
  stability: number;
  difficulty: number;
  turn: number;
}

export const isMastered = ({ last, due }: Card) => due - last >= MASTERED_AFTER_DAYS;

/** Of a question's cards from practice and from quizzes, the one that was answered last is first. */
export const byLatestAnswer = (a: Card, b: Card) => b.last - a.last || a.due - b.due;
