import { api } from './api';
import {
  endPush,
  findPushManager,
  findSubscription,
  readSubscriber,
  storeSubscriber,
  type Subscriber,
} from './push-device';

export const canPush = () =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** An iPhone or iPad offers pushes only to a site that was opened from its Home Screen. */
export const needsInstalling = () => !canPush() && 'standalone' in navigator && !navigator.standalone;

async function save(subscription: PushSubscription, { id, loggedInAt }: Subscriber) {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  await api.channels.subscribeToPush({ endpoint, keys: { p256dh, auth } });
  storeSubscriber({ id, loggedInAt, endpoint });
}

/** Call it once the student has given permission. Returns false if the browser will not subscribe. */
export async function startPush(applicationServerKey: string, subscriber: Subscriber) {
  // An earlier one may be dead, or someone else's.
  await (await findSubscription())?.unsubscribe();
  const subscription = await (
    await findPushManager()
  )
    ?.subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => undefined);
  if (subscription) await save(subscription, subscriber);
  return !!subscription;
}

/** The server keeps a subscription for one session, so a student who logs in here again sends it again. */
export async function resumePush(me: Subscriber) {
  const saved = readSubscriber();
  if (saved?.id !== me.id) return endPush();
  const subscription = await findSubscription();
  if (subscription && (saved.loggedInAt !== me.loggedInAt || saved.endpoint !== subscription.endpoint))
    await save(subscription, me);
}
