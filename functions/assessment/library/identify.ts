import { type AssessmentQuestion, type Question, wordingHash } from '../questions';
import type { Library } from './load';
import { newQuestionId } from './model';
import { findNearMatches, hasSameNumbers } from './near-matches';
import { ownWordsIn, wordsOf } from './words';

type Written = Question & { id?: string };

/** Finds the library question that has a wording now or, failing that, was first written with it. */
export function wordingLookup({ rows }: Library) {
  const reworded = new Map<string, string>();
  for (const { id, wording } of rows.values()) if (wording) reworded.set(wording, id);
  return (question: Question) => {
    const hash = wordingHash(question);
    const first = rows.get(hash);
    return first && !first.wording ? hash : (reworded.get(hash) ?? first?.id);
  };
}

/** A row that reads nearly as a stored question does. */
export interface Proposal {
  /** The row's index. */
  at: number;
  id: string;
  isLikely: boolean;
}

interface Options {
  library: Library;
  /** The questions that the assessment has now. Absent for an import into the library itself. */
  present?: AssessmentQuestion[];
  accepts: (proposal: Proposal) => boolean;
}

/**
 * Gives each of a file's questions an id, and none twice: the id that it states, or else that of a question with the
 * same wording, or else that of a near match which is accepted, or else a new one.
 */
export function identifyQuestions(written: Written[], { library, present, accepts }: Options) {
  const ids = written.map((): string | undefined => undefined);
  const taken = new Set<string>();
  function assign(idOf: (question: Written, at: number) => string | undefined) {
    for (const [at, question] of written.entries()) {
      const id = ids[at] ? undefined : idOf(question, at);
      if (!id || taken.has(id)) continue;
      ids[at] = id;
      taken.add(id);
    }
  }

  const presentIds = new Set(present?.map(({ id }) => id));
  const presentByWording = new Map(present?.map((question) => [wordingHash(question), question.id]));
  const isKnown = (id: string) => presentIds.has(id) || library.rows.has(id);
  assign(({ id }) => (id && isKnown(id) ? id : undefined));
  assign((question) => presentByWording.get(wordingHash(question)));
  assign(wordingLookup(library));
  // An id from another academy's export is kept, so that its later exports update the same question.
  assign(({ id }) => (id === 'new' ? undefined : id));

  const candidates = present
    ? new Map(
        present.flatMap((question) => (taken.has(question.id) ? [] : [[question.id, wordsOf(question)]])),
      )
    : new Map(Array.from(library.rows.values(), ({ id, words = '' }) => [id, ownWordsIn(words)]));
  const unmatched = [...written.entries()]
    .filter(([at, { id }]) => candidates.size > 0 && !ids[at] && !id)
    .map(([at, question]) => ({ at, words: wordsOf(question) }));
  const nearIds = findNearMatches(
    unmatched.map(({ words }) => words),
    candidates,
  );
  const proposals = unmatched.flatMap(({ at, words }, place): Proposal[] => {
    const id = nearIds[place];
    return id && !taken.has(id)
      ? [{ at, id, isLikely: hasSameNumbers(words, candidates.get(id) ?? '') }]
      : [];
  });
  const accepted = new Map(proposals.filter(accepts).map(({ at, id }) => [at, id]));
  assign((_, at) => accepted.get(at));
  assign((question) => newQuestionId(question, (id) => taken.has(id) || isKnown(id)));
  return { ids: ids as string[], proposals };
}
