import { type Outcome, OUTCOMES } from '#shared/assessment/grading/marking';
import { shortIdOf } from './questions';
import { shardedStore, shardOf } from './shards';

/** What a student has done in practice, by each question's short id. */
export interface History {
  /** Of the latest answer to each question whose solution has been shown. */
  outcomes: Map<string, Outcome>;
  bookmarks: Set<string>;
}

/** Each field lists short ids, with spaces between. */
type Fields = Record<Outcome | 'bookmarked', string>;

type Identified = { id: string };

const store = shardedStore<Fields>('history');

const idsIn = (list?: string) => (list ? list.split(' ') : []);

function toHistory(shards: Partial<Fields>[]) {
  const history: History = { outcomes: new Map(), bookmarks: new Set() };
  for (const shard of shards) {
    for (const outcome of OUTCOMES) for (const id of idsIn(shard[outcome])) history.outcomes.set(id, outcome);
    for (const id of idsIn(shard.bookmarked)) history.bookmarks.add(id);
  }
  return history;
}

function toFields({ outcomes, bookmarks }: History): Fields {
  const listOf = (wanted: Outcome) =>
    [...outcomes].flatMap(([id, outcome]) => (outcome === wanted ? id : [])).join(' ');
  return {
    right: listOf('right'),
    wrong: listOf('wrong'),
    left: listOf('left'),
    bookmarked: [...bookmarks].join(' '),
  };
}

export const findHistory = async (userId: string) => toHistory(await store.listAll(userId));

/** A part of the history that is complete for these questions. */
export const findHistoryOf = async (userId: string, questions: Identified[]) =>
  toHistory(await store.findCovering(userId, questions.map(shortIdOf)));

/** Skipping a question does not undo an earlier answer to it. */
export async function recordOutcomes(userId: string, answers: (Identified & { outcome: Outcome })[]) {
  const shards = await store.find(userId, answers.map(shortIdOf));
  const writes = shards.map((item) => {
    const history = toHistory([item]);
    for (const answer of answers.filter(({ id }) => shardOf(id) === item.shard)) {
      const id = shortIdOf(answer);
      if (answer.outcome !== 'left' || !history.outcomes.has(id)) history.outcomes.set(id, answer.outcome);
    }
    return store.replace(userId, { ...item, ...toFields(history) });
  });
  const before = toHistory(shards);
  return { writes, isFirst: (question: Identified) => !before.outcomes.has(shortIdOf(question)) };
}

export async function recordBookmark(userId: string, question: Identified, isBookmarked: boolean) {
  const id = shortIdOf(question);
  return (await store.find(userId, [id])).flatMap((item) => {
    const history = toHistory([item]);
    if (history.bookmarks.has(id) === isBookmarked) return [];
    if (isBookmarked) history.bookmarks.add(id);
    else history.bookmarks.delete(id);
    return store.replace(userId, { ...item, ...toFields(history) });
  });
}
