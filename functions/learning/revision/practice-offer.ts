import type { LibraryRow } from '../../assessment/library';
import type { Card } from './card';
import { shortIdOf } from './questions';

/** The library's code is loaded only for a student who has a card from practice. */
export const importLibrary = () => import('./library');

export interface OfferedCard {
  /** The short id. */
  id: string;
  card: Card;
  paid: boolean;
  row: LibraryRow;
}

/** The cards whose questions practice still offers. The others are kept, and return if their subject opens again. */
export async function resolvePracticeCards(cards: [id: string, card: Card][]): Promise<OfferedCard[]> {
  if (cards.length === 0) return [];
  const { loadLibrary, loadOffer } = await importLibrary();
  const [{ rows }, offer] = await Promise.all([loadLibrary(), loadOffer()]);
  return cards.flatMap(([id, card]) => {
    const row = rows.get(id);
    const subject = offer.subjectOf(row);
    return row && subject ? { id: shortIdOf(row), card, paid: subject.paid, row } : [];
  });
}
