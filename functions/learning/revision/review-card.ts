import { outcomeOf, showKey } from '#shared/assessment/questions/answering';
import type { Lockable } from '#shared/commerce/entitlements/access';
import { MAX_BACKDATING_DAYS } from '#shared/learning/limits';
import { revisionApi } from '#shared/learning/revision/api';
import { parseCardId } from '#shared/learning/revision/card-id';
import { DAY, dayNumberToDate, istDayNumber } from '#shared/time';
import { layoutByText, type Question } from '../../assessment/questions';
import { assessmentOf } from '../../content/catalog';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact, type Write } from '../../platform/table';
import { getPublishedItem, requireAccess } from '../items';
import type { Card } from './card';
import { editPracticeCards } from './practice-cards';
import { importLibrary } from './practice-offer';
import { PRACTICE, questionsById } from './questions';
import { recordStudyDay, findDeck, findStreak, replaceDeck } from './store';

interface Reviewable {
  card: Card;
  question: Question;
  lock: Lockable;
  save: (card: Card) => Write[];
}

async function findQuizCard(userId: string, quizId: string, id: string): Promise<Reviewable | undefined> {
  const [quiz, deck] = await Promise.all([getPublishedItem(quizId), findDeck(userId, quizId)]);
  const card = deck?.questions[id]?.card;
  const source = assessmentOf(quiz);
  const question = card && source && (await questionsById(source.bank)).get(id);
  if (!deck || !card || !question) return undefined;
  const save = (next: Card) => [
    replaceDeck(userId, { ...deck, questions: { ...deck.questions, [id]: { card: next } } }),
  ];
  return { card, question, lock: quiz, save };
}

async function findPracticeCard(userId: string, id: string): Promise<Reviewable | undefined> {
  const { findRecords, getVersions, loadOffer } = await importLibrary();
  const [{ cards, writesFor }, [record], offer] = await Promise.all([
    editPracticeCards(userId, [id]),
    findRecords([id]),
    loadOffer(),
  ]);
  const [card, subject] = [cards.get(id), offer.subjectOf(record)];
  if (!card || !record || !subject) return undefined;
  const [latest] = await getVersions([record]);
  return (
    latest && {
      card,
      question: latest.content,
      lock: { id: PRACTICE, paid: subject.paid },
      save: (next) => writesFor([[id, next]]),
    }
  );
}

export const reviewCard = handle(revisionApi.reviewCard, async ({ user, input, now }) => {
  const { source, questionId } = parseCardId(input.id);
  const [found, streak, { scheduleReview }] = await Promise.all([
    source === PRACTICE ? findPracticeCard(user.id, questionId) : findQuizCard(user.id, source, questionId),
    findStreak(user.id),
    import('./schedule'),
  ]);
  if (!found) throw new NotFound('That card');
  const { card, question, save } = found;

  const today = istDayNumber(now);
  if (card.turn !== input.turn || card.due > today) return { dueOn: dayNumberToDate(card.due) };

  // The device's timestamp is trusted only between the card's due time and now.
  const at = Math.min(now, Math.max(input.at ?? now, now - MAX_BACKDATING_DAYS * DAY));
  const day = Math.max(istDayNumber(at), card.due);
  requireAccess(found.lock, { user, now: at });

  const key = { ...showKey(question, layoutByText(question)), kind: question.kind };
  const next = scheduleReview(card, outcomeOf(key, input.answer) === 'right', day);
  await transact([...save(next), ...recordStudyDay(user.id, streak, day, today)]);
  return { dueOn: dayNumberToDate(next.due) };
});
