import { outcomeOf, showKey } from '#shared/assessment/questions/answering';
import { MAX_BACKDATING_DAYS } from '#shared/learning/limits';
import { revisionApi } from '#shared/learning/revision/api';
import { DAY, dayNumberToDate, istDayNumber } from '#shared/time';
import { layoutByText } from '../../assessment/questions';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { getPublishedItem, requireFuel } from '../items';
import { parseCardId, questionsById } from './questions';
import { recordStudyDay, findDeck, findStreak, replaceDeck } from './store';

export const reviewCard = handle(revisionApi.reviewCard, async ({ user, input, now }) => {
  const { quizId, questionId } = parseCardId(input.id);
  const [quiz, deck, streak, { scheduleReview }] = await Promise.all([
    getPublishedItem(quizId),
    findDeck(user.id, quizId),
    findStreak(user.id),
    import('./schedule'),
  ]);
  const met = deck?.questions[questionId];
  const question =
    met && quiz.source.kind === 'quiz' && (await questionsById(quiz.source.bank)).get(questionId);
  if (!deck || !met?.card || !question) throw new NotFound('That card');

  const today = istDayNumber(now);
  if (met.card.turn !== input.turn || met.card.due > today) return { dueOn: dayNumberToDate(met.card.due) };

  // The device's timestamp is trusted only between the card's due time and now.
  const at = Math.min(now, Math.max(input.at ?? now, now - MAX_BACKDATING_DAYS * DAY));
  const day = Math.max(istDayNumber(at), met.card.due);
  requireFuel(quiz, { user, now: at });

  const key = { ...showKey(question, layoutByText(question)), kind: question.kind };
  const card = scheduleReview(met.card, outcomeOf(key, input.answer) === 'right', day);
  await transact([
    replaceDeck(user.id, { ...deck, questions: { ...deck.questions, [questionId]: { card } } }),
    ...recordStudyDay(user.id, streak, day, today),
  ]);
  return { dueOn: dayNumberToDate(card.due) };
});
