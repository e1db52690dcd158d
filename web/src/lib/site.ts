import { atom, getDefaultStore } from 'jotai';
import type { SiteSettings } from '#shared/discovery/site/api';
import type { Words } from '#shared/discovery/site/words';
import { t } from '#shared/text/messages';
import { api } from './api';
import { storedAtom } from './stored';

/** The brand, features and menu. Set before anything is rendered. */
export let site: SiteSettings;

/** The app subscribes, and so renders again when the settings change. */
export const siteAtom = atom<SiteSettings | undefined>(undefined);

/** The last settings that this browser saw, with which the app starts offline. */
const lastSeenAtom = storedAtom<SiteSettings | null>('site', null);

/** The academy's words for Fuel and coins are translated too, as each is read. */
const translated = (words: Words) =>
  new Proxy(words, {
    get: (own, name: keyof Words) => (typeof own[name] === 'string' ? t(own[name]) : own[name]),
  });

export function setSite(settings: SiteSettings) {
  site = { ...settings, brand: { ...settings.brand, words: translated(settings.brand.words) } };
  getDefaultStore().set(siteAtom, settings);
  if (!import.meta.env.SSR) getDefaultStore().set(lastSeenAtom, settings);
}

/** Waits for the server only if this browser has never seen the settings. */
export async function loadSite() {
  const lastSeen = getDefaultStore().get(lastSeenAtom);
  const loading = api.site.getSettings().then(setSite);
  if (!lastSeen) return loading;
  loading.catch(() => undefined);
  return setSite(lastSeen);
}
