import type { Card } from './card';
import { shardedStore, shardOf } from './shards';

/** A list takes less than half the room of a map with these names. */
type PackedCard = [last: number, due: number, stability: number, difficulty: number, turn: number];

/** By the question's whole id. */
type Fields = { cards: Record<string, PackedCard> };

const store = shardedStore<Fields>('cards');

const pack = ({ last, due, stability, difficulty, turn }: Card): PackedCard => [
  last,
  due,
  stability,
  difficulty,
  turn,
];

const toCards = (shards: Partial<Fields>[]) =>
  new Map<string, Card>(
    shards
      .flatMap(({ cards = {} }) => Object.entries(cards))
      .map(([id, [last, due, stability, difficulty, turn]]) => [
        id,
        { last, due, stability, difficulty, turn },
      ]),
  );

export const listPracticeCards = async (userId: string) => toCards(await store.listAll(userId));

/** At least the cards of these questions, which may be named by their short ids. */
export const findPracticeCards = async (userId: string, ids: string[]) =>
  toCards(await store.findCovering(userId, ids));

/** The cards of these questions, and a function that gives the writes for changes to them. */
export async function editPracticeCards(userId: string, ids: string[]) {
  const shards = await store.find(userId, ids);
  const writesFor = (changed: [id: string, card: Card][]) =>
    shards.flatMap((item) => {
      const own = changed
        .filter(([id]) => shardOf(id) === item.shard)
        .map(([id, card]) => [id, pack(card)] as const);
      return own.length > 0
        ? store.replace(userId, { ...item, cards: { ...item.cards, ...Object.fromEntries(own) } })
        : [];
    });
  return { cards: toCards(shards), writesFor };
}
