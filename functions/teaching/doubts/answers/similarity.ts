import { sumOf } from '#shared/sum';
import type { Place } from '#shared/teaching/doubts/fields';
import { STOP_WORDS, termsOf } from '../../../discovery/search';

const SAME_MOMENT_SECONDS = 45;

/** A word that only the answer has counts for less than one in the question. */
const ANSWER_WEIGHT = 0.5;

/** What being asked at the same item, and at the same point of it, adds to a score of up to 1 for the words. */
const NEARNESS = { item: 0.1, point: 0.35 };

const LEAST_SCORE = 0.35;

/** How students ask, whatever they ask about. */
const FILLER = new Set(
  termsOf(`sir madam mam maam please pls plz help doubt explain understand understood question answer get did don't
    didn't am here tell about kya hai kaise kyu kyon ka ki ke mein nahi samajh aaya नहीं क्यों समझ`),
);

const wordsOf = (text: string) =>
  new Set(termsOf(text).filter((term) => !STOP_WORDS.has(term) && !FILLER.has(term)));

/** What a function keeps in memory of a published answer. */
export interface IndexedAnswer {
  id: string;
  place: Place;
  asked: Set<string>;
  answered: Set<string>;
}

export const indexAnswer = (each: {
  id: string;
  place: Place;
  question: string;
  answer: string;
}): IndexedAnswer => ({
  id: each.id,
  place: each.place,
  asked: wordsOf(each.question),
  answered: wordsOf(each.answer),
});

function nearness(a: Place, b: Place) {
  if (a.questionId ?? b.questionId) return a.questionId === b.questionId ? NEARNESS.point : 0;
  if (a.itemId !== b.itemId) return 0;
  const isSamePage = a.page !== undefined && a.page === b.page;
  const isSameMoment = Math.abs((a.seconds ?? NaN) - (b.seconds ?? NaN)) <= SAME_MOMENT_SECONDS;
  return isSamePage || isSameMoment ? NEARNESS.point : NEARNESS.item;
}

/** The answers that share much of a doubt's wording, rare words counting most, or its very place. Best first. */
export function rankSimilar(answers: IndexedAnswer[], { place, text }: { place: Place; text: string }) {
  const words = [...wordsOf(text)].map((word) => {
    const holders = answers.filter(({ asked, answered }) => asked.has(word) || answered.has(word)).length;
    return { word, weight: Math.log(1 + answers.length / Math.max(holders, 1)) };
  });
  const total = sumOf(words, ({ weight }) => weight);
  const shareOf = ({ asked, answered }: IndexedAnswer) =>
    sumOf(
      words,
      ({ word, weight }) => (weight / total) * (asked.has(word) ? 1 : answered.has(word) ? ANSWER_WEIGHT : 0),
    );
  return answers
    .map((answer) => ({ answer, score: shareOf(answer) + nearness(place, answer.place) }))
    .filter(({ score }) => score >= LEAST_SCORE)
    .toSorted((a, b) => b.score - a.score)
    .map(({ answer }) => answer);
}
