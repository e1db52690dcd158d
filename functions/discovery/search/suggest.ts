import { searchApi } from '#shared/discovery/search/api';
import { MIN_SUGGESTION_LENGTH } from '#shared/discovery/search/rules';
import { handle } from '../../platform/http/handle';
import { loadCachedIndex } from './cached-index';
import { rankDocuments } from './rank';

const MAX_SUGGESTIONS = 8;

export const suggest = handle(searchApi.suggest, async ({ input: { q } }) => {
  if (q.length < MIN_SUGGESTION_LENGTH) return { suggestions: [] };
  const hits = rankDocuments(await loadCachedIndex(), q, () => true, { namesOnly: true, minPrefix: 1 });
  return { suggestions: [...new Set(hits.map(({ entry }) => entry.name))].slice(0, MAX_SUGGESTIONS) };
});
