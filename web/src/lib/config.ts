import type { SiteConfig, WebConfig } from '#shared/config';
import { setOffline } from './connection';
import { serverRender } from './rendering';
import { fetchWithIdleTimeout } from './timeout';

/** Set before anything is rendered. */
export let config: WebConfig;

const CLOCK_LEAD = 'clock-lead';

/** The latest time that this device has seen, and the last that came from the server. */
export const [CLOCK_LATEST, CLOCK_CONFIRMED] = ['clock-latest', 'clock-confirmed'];

let clockLead = 0;

/** The approximate server time, for when a phone's clock is wrong. */
export const serverTime = () => serverRender?.now ?? Date.now() + clockLead;

let renderedAt: number | undefined;

/** The time by which the server rendered this page, and so the time to hydrate it by. */
export const renderTime = () => renderedAt ?? serverTime();

export const setRenderTime = (time: number) => void (renderedAt = time);

/** The server has only the part that public pages show. */
export const setServerConfig = (given: SiteConfig) => void (config = given as WebConfig);

export function setServerTime(time: number) {
  clockLead = time - Date.now();
  try {
    localStorage.setItem(CLOCK_LEAD, String(clockLead));
    for (const key of [CLOCK_LATEST, CLOCK_CONFIRMED]) localStorage.setItem(key, String(time));
  } catch {
    // A device that is full or refuses storage still opens the site.
  }
}

export async function loadConfig() {
  const reply = await fetchWithIdleTimeout('/config.json');
  config = (await reply.json()) as WebConfig;
  // The offline cache's copy has no date header.
  const date = reply.headers.get('date');
  setOffline(!date);
  try {
    if (date) setServerTime(Date.parse(date));
    else clockLead = Number(localStorage.getItem(CLOCK_LEAD));
  } catch {
    // A device that refuses storage goes by its own clock.
  }
}
