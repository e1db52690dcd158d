import type { PushMessage } from '#shared/community/notifications/rules';
import { iconName } from '#shared/web-manifest';

declare const self: ServiceWorkerGlobalScope;

/** Every push must be shown, or Safari ends the subscription. */
export function showPush(event: PushEvent) {
  if (!event.data) return;
  const { title, body, path, icon = `/${iconName(192)}` } = event.data.json() as PushMessage;
  event.waitUntil(self.registration.showNotification(title, { body, icon, data: path }));
}

/** It never takes over an open page, in which a test or a payment may be running. */
async function open(path: string) {
  const { href } = new URL(path, self.location.origin);
  const shown = (await self.clients.matchAll({ type: 'window' })).find(({ url }) => url === href);
  return shown ? shown.focus() : self.clients.openWindow(href);
}

export function openPush(event: NotificationEvent) {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
}
