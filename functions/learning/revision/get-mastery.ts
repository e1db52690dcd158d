import { revisionApi } from '#shared/learning/revision/api';
import { istDayNumber } from '#shared/time';
import { handle } from '../../platform/http/handle';
import { isMastered } from './card';
import { resolvePublishedDecks } from './published';
import { listDecks } from './store';

export const getMastery = handle(revisionApi.getMastery, async ({ user, input, now }) => {
  const decks = await resolvePublishedDecks(await listDecks(user.id, input.courseId));
  return {
    chapters: decks.map(({ chapter, met }) => ({
      id: chapter.id,
      met: met.length,
      mastered: met.filter(({ card, known }) => (card ? isMastered(card) : known)).length,
      due: met.filter(({ card }) => card && card.due <= istDayNumber(now)).length,
    })),
  };
});
