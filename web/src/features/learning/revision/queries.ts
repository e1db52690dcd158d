import type { Answer } from '#shared/assessment/grading/api';
import type { RevisionCard, RevisionStanding } from '#shared/learning/revision/api';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { serverTime } from '@/lib/config';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { notify } from '@/lib/notify';
import { sendOrEnqueue, pendingOfKind } from '@/lib/offline/outbox';
import { DECK, type Deck } from '@/lib/offline/without-expired';
import { queryClient } from '@/lib/query-client';
import { standingAt } from './standing';

const afterReview = <Standing extends RevisionStanding>(before: Standing): Standing => ({
  ...before,
  due: Math.max(0, before.due - 1),
  streak: before.streak + Number(!before.studiedToday),
  studiedToday: true,
});

const without = (deck: Deck, id: string): Deck => ({
  ...afterReview(standingAt(deck, serverTime())),
  cards: deck.cards.filter((card) => card.id !== id),
});

async function fetchDueCards() {
  const unsent = pendingOfKind('reviewCard').map(({ input }) => input);
  const deck = await api.revision.getDueCards();
  return deck.cards
    .filter((card) => unsent.some(({ id, turn }) => id === card.id && turn === card.turn))
    .reduce((rest, { id }) => without(rest, id), deck);
}

export const useDueCards = () =>
  usePersonalQuery(DECK, fetchDueCards, { staleTime: 0, select: (deck) => standingAt(deck, serverTime()) });

/** The card leaves today's deck at once, with or without a connection. */
export function useReview() {
  const userId = useUserId();
  return async function review({ id, turn }: RevisionCard, answer: Answer) {
    const [standingKey, cardsKey] = [personalKey(userId, ['revision']), personalKey(userId, DECK)];
    const sending = sendOrEnqueue('reviewCard', { id, turn, answer, at: serverTime() }).catch(
      (error: unknown) =>
        notify({ tone: 'error', message: `${t('Your revision could not be saved.')} ${messageOf(error)}` }),
    );
    await queryClient.cancelQueries({ queryKey: standingKey });
    const deck = queryClient.setQueryData<Deck>(cardsKey, (before) => before && without(before, id));
    if (!deck) return;
    const { cards, ...standing } = deck;
    queryClient.setQueryData(standingKey, standing);
    await sending;
    if (cards.length === 0) await queryClient.invalidateQueries({ queryKey: cardsKey });
  };
}
