/** This browser's push subscription. It belongs to one student, and ends when they log out or another logs in. */
import { config } from './config';
import { loadScript } from './load-script';

export interface Subscriber {
  id: string;
  loggedInAt: number;
}

/** As the server last had it. */
type Saved = Subscriber & { endpoint: string };

const STORAGE_KEY = 'push-subscriber';

export const readSubscriber = () => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Saved | null;

export const storeSubscriber = (saved: Saved) => localStorage.setItem(STORAGE_KEY, JSON.stringify(saved));

export async function findPushManager() {
  if (config.pushScript) await loadScript(config.pushScript);
  return (await navigator.serviceWorker.getRegistration())?.pushManager;
}

export const findSubscription = async () => (await findPushManager())?.getSubscription();

/** Also takes the pushes that are showing off the screen. */
export async function endPush() {
  if (!readSubscriber()) return;
  localStorage.removeItem(STORAGE_KEY);
  await (await findSubscription())?.unsubscribe();
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close();
}
