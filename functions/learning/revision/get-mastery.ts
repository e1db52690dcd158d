import { QUIZ_ID } from '#shared/content/catalog/ids';
import { revisionApi } from '#shared/learning/revision/api';
import { istDayNumber } from '#shared/time';
import { handle } from '../../platform/http/handle';
import { byLatestAnswer, isMastered } from './card';
import { findPracticeCards } from './practice-cards';
import { resolvePublishedDecks } from './published';
import { shortIdOf } from './questions';
import { listDecks } from './store';

export const getMastery = handle(revisionApi.getMastery, async ({ user, input, now }) => {
  const stored = (await listDecks(user.id, input.courseId)).filter(({ quizId }) => QUIZ_ID.test(quizId));
  const withCards = stored.flatMap(({ questions }) =>
    Object.keys(questions).filter((id) => questions[id]?.card),
  );
  const [decks, practice] = await Promise.all([
    resolvePublishedDecks(stored),
    findPracticeCards(user.id, withCards),
  ]);
  const practised = new Map([...practice].map(([id, card]) => [shortIdOf({ id }), card]));
  return {
    chapters: decks.map(({ chapter, met }) => {
      const current = met.map(({ id, card, known }) => ({
        known,
        card: card && [card, practised.get(id) ?? card].toSorted(byLatestAnswer)[0],
      }));
      return {
        id: chapter.id,
        met: met.length,
        mastered: current.filter(({ card, known }) => (card ? isMastered(card) : known)).length,
        due: current.filter(({ card }) => card && card.due <= istDayNumber(now)).length,
      };
    }),
  };
});
