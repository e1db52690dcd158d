import type { Query, QueryObserverOptions } from '@tanstack/react-query';
import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { App } from '@/app/app';
import { isUnknownId } from '@/lib/api-error';
import { PERSONAL, queryClient } from '@/lib/query-client';

/** Each pass loads the queries that the last one asked for. No page has a longer chain of them. */
const MAX_PASSES = 5;

const DOCUMENT = /<head>(?<head>.*?)<\/head><body>(?<body>.*)<\/body>/s;

// Otherwise a component would take a failed query for one that it is about to retry.
const defaults = queryClient.getDefaultOptions();
queryClient.setDefaultOptions({ queries: { ...defaults.queries, retryOnMount: false } });

async function renderOnce(path: string) {
  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <html lang="en">
      <body>
        <StaticRouter location={{ pathname: path }}>
          <App />
        </StaticRouter>
      </body>
    </html>,
    // React would move a large Suspense boundary into place with an inline script, which our policy forbids.
    { onError: (error) => void errors.push(error), progressiveChunkSize: Infinity },
  );
  if (errors.length > 0) throw errors[0];
  return DOCUMENT.exec(await new Response(prelude).text())?.groups as { head: string; body: string };
}

const isWanted = ({ queryKey, options, state }: Query) =>
  queryKey[0] !== PERSONAL &&
  (options as QueryObserverOptions).enabled !== false &&
  state.status === 'pending';

/** Renders the app at a path, again and again until it asks for no more public data. */
export async function renderWithData(path: string) {
  const cache = queryClient.getQueryCache();
  cache.clear();
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    const markup = await renderOnce(path);
    const wanted = cache.getAll().filter(isWanted);
    if (wanted.length === 0) {
      const all = cache.getAll().map(({ queryKey: key, state: { data, error } }) => ({ key, data, error }));
      const queries = all.flatMap(({ key, data }) => (data === undefined ? [] : { key, data }));
      return { markup, queries, isMissingData: all.some(({ error }) => error) };
    }
    await Promise.all(
      wanted.map((query) =>
        query.fetch().catch((error: unknown) => isUnknownId(error) || Promise.reject(error)),
      ),
    );
  }
  throw new Error(`The page still asks for data after ${MAX_PASSES} passes.`);
}
