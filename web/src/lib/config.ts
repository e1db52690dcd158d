import type { SiteConfig, WebConfig } from '#shared/config';
import { setOffline } from './connection';
import { serverRender } from './rendering';
import { fetchWithIdleTimeout } from './timeout';

/** Set before anything is rendered. */
export let config: WebConfig;

const CLOCK_LEAD = 'clock-lead';

let clockLead = 0;

/** The approximate server time, for when a phone's clock is wrong. */
export const serverTime = () => serverRender?.now ?? Date.now() + clockLead;

let renderedAt: number | undefined;

/** The time by which the server rendered this page, and so the time to hydrate it by. */
export const renderTime = () => renderedAt ?? serverTime();

export const setRenderTime = (time: number) => void (renderedAt = time);

/** The server has only the part that public pages show. */
export const setServerConfig = (given: SiteConfig) => void (config = given as WebConfig);

export async function loadConfig() {
  const reply = await fetchWithIdleTimeout('/config.json');
  config = (await reply.json()) as WebConfig;
  // The offline cache's copy has no date header.
  const date = reply.headers.get('date');
  setOffline(!date);
  try {
    clockLead = date ? Date.parse(date) - Date.now() : Number(localStorage.getItem(CLOCK_LEAD));
    localStorage.setItem(CLOCK_LEAD, String(clockLead));
  } catch {
    // A device that is full or refuses storage still opens the site.
  }
}
