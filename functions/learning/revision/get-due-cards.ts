import { practicePath } from '#shared/assessment/practice/paths';
import { showKey, showQuestion } from '#shared/assessment/questions/answering';
import { CARDS_AT_A_TIME } from '#shared/learning/limits';
import { type RevisionCard, revisionApi } from '#shared/learning/revision/api';
import { cardIdOf } from '#shared/learning/revision/card-id';
import { layoutByText, loadBank, type Question } from '../../assessment/questions';
import { outlineItem, quizOf } from '../../content/catalog';
import { handle } from '../../platform/http/handle';
import { importLibrary, type OfferedCard } from './practice-offer';
import { PRACTICE, questionsById } from './questions';
import { findCards, type HeldCard, lockOf, type QuizCard, summarizeRevision } from './standing';

/** Each quiz's bank has to be read whole. */
const QUIZZES_AT_A_TIME = 10;

function showCard(question: Question, held: HeldCard, settings?: { shuffleOptions?: boolean }) {
  const [layout, { paid, outsideFuel }] = [layoutByText(question, settings), lockOf(held)];
  return {
    ...showQuestion(question, layout),
    ...showKey(question, layout),
    turn: held.card.turn,
    paid,
    outsideFuel,
  };
}

async function quizCardViews(served: QuizCard[]) {
  const versions = [...new Set(served.map(({ deck }) => deck.bank))];
  const banks = await Promise.all(versions.map(questionsById));
  return served.flatMap((held): [HeldCard, RevisionCard][] => {
    const { bank, course, chapter, item } = held.deck;
    const question = banks[versions.indexOf(bank)]?.get(held.id);
    if (!question) return [];
    const view = {
      ...showCard(question, held, quizOf(item)?.settings),
      id: cardIdOf(item.id, held.id),
      questionId: question.id,
      courseName: course.name,
      chapter: { name: chapter.name, path: outlineItem(course, chapter, chapter.items[0] ?? item).path },
    };
    return [[held, view]];
  });
}

async function practiceCardViews(served: OfferedCard[]) {
  if (served.length === 0) return [];
  const versions = await (await importLibrary()).getVersions(served.map(({ row }) => row));
  return versions.map(({ id, content }, at): [HeldCard, RevisionCard] => {
    const held = served[at] as OfferedCard;
    const { subject = '', topic = '' } = held.row;
    const view = {
      ...showCard(content, held),
      id: cardIdOf(PRACTICE, id),
      questionId: id,
      isFromPractice: true,
      courseName: subject,
      chapter: { name: topic || 'Practice', path: practicePath({ subject, topics: [topic] }) },
    };
    return [held, view];
  });
}

export const getDueCards = handle(revisionApi.getDueCards, async (call) => {
  const found = await findCards(call.user.id, call.now);
  const [{ standing, open }] = await Promise.all([
    summarizeRevision(found, call),
    // Prefetches the banks that are nearly always needed, which saves a round trip.
    ...found.decks.slice(0, QUIZZES_AT_A_TIME).map(({ bank }) => loadBank(bank)),
  ]);
  const decks = [...new Set(open.flatMap((held) => ('deck' in held ? held.deck : [])))].slice(
    0,
    QUIZZES_AT_A_TIME,
  );
  const served = open
    .filter((held) => 'row' in held || decks.includes(held.deck))
    .toSorted((a, b) => a.card.due - b.card.due || a.id.localeCompare(b.id))
    .slice(0, CARDS_AT_A_TIME);
  const views = await Promise.all([
    quizCardViews(served.filter((held) => 'deck' in held)),
    practiceCardViews(served.filter((held) => 'row' in held)),
  ]);
  const viewOf = new Map(views.flat());
  return { ...standing, cards: served.flatMap((held) => viewOf.get(held) ?? []) };
});
