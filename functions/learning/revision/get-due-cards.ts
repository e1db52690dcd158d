import { showKey, showQuestion } from '#shared/assessment/questions/answering';
import { CARDS_AT_A_TIME } from '#shared/learning/limits';
import { type RevisionCard, revisionApi } from '#shared/learning/revision/api';
import { layoutByText, loadBank, type Question } from '../../assessment/questions';
import { outlineItem } from '../../content/catalog';
import { handle } from '../../platform/http/handle';
import type { Card } from './card';
import type { PublishedDeck } from './published';
import { cardIdOf, questionsById } from './questions';
import { findDecksDue, summarizeRevision } from './standing';

/** Each quiz's bank has to be read whole. */
const QUIZZES_AT_A_TIME = 10;

function toCardView(
  question: Question,
  { id, card, deck }: { id: string; card: Card; deck: PublishedDeck },
): RevisionCard {
  const { course, chapter, quiz, source } = deck;
  const layout = layoutByText(question, source.settings);
  return {
    ...showQuestion(question, layout),
    ...showKey(question, layout),
    id: cardIdOf(quiz.id, id),
    turn: card.turn,
    paid: quiz.paid,
    courseName: course.name,
    chapter: { name: chapter.name, path: outlineItem(course, chapter, chapter.items[0] ?? quiz).path },
  };
}

export const getDueCards = handle(revisionApi.getDueCards, async (call) => {
  const found = await findDecksDue(call.user.id, call.now);
  const [{ standing, open }] = await Promise.all([
    summarizeRevision(found, call),
    // Prefetches the banks that are nearly always needed, which saves a round trip.
    ...found.decks.slice(0, QUIZZES_AT_A_TIME).map(({ bank }) => loadBank(bank)),
  ]);
  const decks = [...new Set(open.map(({ deck }) => deck))].slice(0, QUIZZES_AT_A_TIME);
  const banks = await Promise.all(decks.map(({ bank }) => questionsById(bank)));
  const served = open
    .filter(({ deck }) => decks.includes(deck))
    .toSorted((a, b) => a.card.due - b.card.due || a.id.localeCompare(b.id))
    .slice(0, CARDS_AT_A_TIME);
  const cards = served.flatMap((due) => {
    const question = banks[decks.indexOf(due.deck)]?.get(due.id);
    return question ? toCardView(question, due) : [];
  });
  return { ...standing, cards };
});
