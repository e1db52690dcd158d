import { PUBLIC_CACHE_SECONDS } from '#shared/api/http';
import { PAGE_DATA_ID, type PageData } from '#shared/discovery/pages/rendering';
import { SECOND } from '#shared/time';
import { serverTime, setRenderTime } from '@/lib/config';
import { currentLogin } from '@/lib/current-login';
import { currentUserKey } from '@/lib/me';
import { queryClient } from '@/lib/query-client';
import { loadSite, setSite } from '@/lib/site';
import { withTimeout } from '@/lib/timeout';

/** What the server embedded in this page. The plain shell has nothing. */
export async function readPageData() {
  // The app may start before the rest of the page has arrived.
  if (document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const json = document.getElementById(PAGE_DATA_ID)?.textContent;
  return json ? (JSON.parse(json) as PageData) : undefined;
}

/** A restored tab may have a page that is days old, so its data is refetched by its real age. */
export function applyPageData({ renderedAt, site, queries }: PageData) {
  const age = Math.max(0, serverTime() - renderedAt);
  setRenderTime(renderedAt);
  setSite(site);
  for (const { key, data } of queries) queryClient.setQueryData(key, data, { updatedAt: Date.now() - age });
  if (age > 2 * PUBLIC_CACHE_SECONDS * SECOND) void loadSite();
}

/** They began before the app's download, so one that is still missing after this long is left to the app. */
const EARLY_QUERY_WAIT = SECOND / 2;

export async function applyEarlyQueries() {
  const applying = (window.earlyQueries ?? []).map(async ({ key, token, reply }) => {
    const data = await withTimeout(reply, EARLY_QUERY_WAIT).catch(() => undefined);
    // These queries are always stale, and would be fetched again at once if they were dated now.
    if (data && token === currentLogin()?.accessToken)
      queryClient.setQueryData(currentUserKey([key]), data, { updatedAt: Date.now() + 2 * SECOND });
  });
  await Promise.all(applying);
}
