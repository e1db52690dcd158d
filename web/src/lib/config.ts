import type { WebConfig } from '#shared/config';
import { setOffline } from './connection';
import { fetchWithIdleTimeout } from './timeout';

/** Set before anything is rendered. */
export let config: WebConfig;

const CLOCK_LEAD = 'clock-lead';

let clockLead = 0;

/** The approximate server time, for when a phone's clock is wrong. */
export const serverTime = () => Date.now() + clockLead;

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
