import { hashKey, type QueryKey } from '@tanstack/react-query';
import type { Me } from '#shared/accounts/auth/api';
import type { api } from '../api';
import { ME, currentUserKey } from '../me';

/** The query key of today's revision, whose paid cards must be deleted even if its page is never opened. */
export const DECK = ['revision', 'cards'];

export type Deck = Awaited<ReturnType<typeof api.revision.getDueCards>>;

export function withoutPaidCards(deck: Deck): Deck {
  const cards = deck.cards.filter(({ paid }) => !paid);
  const lapsed = deck.cards.length - cards.length;
  return { ...deck, cards, due: deck.due - lapsed, locked: deck.locked + lapsed };
}

/** A cached response as the server would give it now that Fuel has expired. */
export function withoutFuel(queryKey: QueryKey, data: unknown) {
  const isOf = (key: unknown[]) => hashKey(currentUserKey(key)) === hashKey(queryKey);
  if (isOf(ME)) return { ...(data as Me), fuel: null };
  return isOf(DECK) ? withoutPaidCards(data as Deck) : data;
}
