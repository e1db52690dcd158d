import { mayOpen } from '#shared/commerce/entitlements/access';
import { parseId } from '#shared/content/catalog/ids';
import { searchApi, type SearchInput } from '#shared/discovery/search/api';
import { languageOf } from '#shared/text/content-languages';
import type { Caller } from '../../platform/caller';
import { handle } from '../../platform/http/handle';
import { now } from '../../platform/runtime';
import { findOpenings } from '../../teaching/batches';
import { loadCachedIndex } from './cached-index';
import type { SearchEntry } from './engine';
import { recordSearchMiss } from './misses';
import { findBestSentence } from './moments';
import { type SearchHit, rankDocuments } from './rank';

const PAGE_SIZE = 20;

/** Within its page of results, a lecture whose captions contain the exact phrase ranks higher. */
const PHRASE_BOOST = 2;

/** Paid lectures' snippets and times are hidden from those without access, who could rebuild the transcript. */
function resultOf({ entry }: SearchHit, moment: ReturnType<typeof findBestSentence>, isOpen: boolean) {
  if (!moment) return entry;
  if (!isOpen) return { ...entry, isSpoken: true };
  return { ...entry, isSpoken: true, moment, path: `${entry.path}#t=${moment.seconds}` };
}

async function findPage({ q, kind, courseId, language, cursor = '0' }: SearchInput, user?: Caller) {
  const wanted = (entry: SearchEntry) =>
    (!kind || entry.kind === kind) &&
    (!courseId || parseId(entry.id).courseId === courseId) &&
    (!language || languageOf(entry) === language);
  const [index, closed] = await Promise.all([loadCachedIndex(), findOpenings(user, now())]);
  const hits = rankDocuments(index, q, wanted);
  if (q && hits.length === 0 && !kind && !courseId && !language) await recordSearchMiss(q);

  const end = Number(cursor) + PAGE_SIZE;
  const page = hits.slice(Number(cursor), end).map((hit) => {
    const moment = findBestSentence(index, hit);
    return {
      result: resultOf(hit, moment, mayOpen(user, hit.entry, now()) && !closed.has(hit.entry.id)),
      score: hit.score * (moment?.isPhrase ? PHRASE_BOOST : 1),
    };
  });
  return {
    results: page.toSorted((a, b) => b.score - a.score).map(({ result }) => result),
    total: hits.length,
    cursor: end < hits.length ? String(end) : undefined,
  };
}

export const search = handle(searchApi.search, ({ input }) => findPage(input));

export const searchAsStudent = handle(searchApi.searchAsStudent, ({ user, input }) => findPage(input, user));
