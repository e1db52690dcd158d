import { hashKey, type QueryKey } from '@tanstack/react-query';
import type { Me } from '#shared/accounts/auth/api';
import { mayOpen } from '#shared/commerce/entitlements/access';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import type { api } from '../api';
import { serverTime } from '../config';
import { ME, currentUserKey } from '../me';

/** The query key of today's revision, whose locked cards must be deleted even if its page is never opened. */
export const DECK = ['revision', 'cards'];

export type Deck = Awaited<ReturnType<typeof api.revision.getDueCards>>;

/** The same deck if no card is locked. A card's id starts with its course's, as an item's does. */
export function withoutLockedCards(deck: Deck, me: Me | undefined): Deck {
  const cards = deck.cards.filter((card) => mayOpen(me, card, serverTime()));
  const lapsed = deck.cards.length - cards.length;
  return lapsed > 0 ? { ...deck, cards, due: deck.due - lapsed, locked: deck.locked + lapsed } : deck;
}

/** A cached response as the server would give it now, when Fuel or a course may have expired. */
export function withoutExpired(queryKey: QueryKey, data: unknown, me: Me | undefined) {
  const isOf = (key: unknown[]) => hashKey(currentUserKey(key)) === hashKey(queryKey);
  if (isOf(ME) && !isFuelActive(me?.fuel, serverTime())) return { ...(data as Me), fuel: null };
  return isOf(DECK) ? withoutLockedCards(data as Deck, me) : data;
}
