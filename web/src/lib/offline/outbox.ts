import { getDefaultStore } from 'jotai';
import { msg, t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { api } from '../api';
import { ApiError, isOffline, isTransient, messageOf } from '../api-error';
import { setOffline } from '../connection';
import { currentLogin } from '../current-login';
import { notify } from '../notify';
import {
  type PendingChange,
  hasPendingChanges,
  type PendingQueue,
  pendingAtom,
  pendingChanges,
} from './pending';
import { recordAnswerSheet } from './running-tests';

type Grading = typeof api.grading;

/** Each of these calls is idempotent. */
const SENDERS = {
  openItem: api.learning.openItem,
  completeItem: api.learning.completeItem,
  savePosition: api.learning.savePosition,
  addBookmark: api.learning.addBookmark,
  removeBookmark: api.learning.removeBookmark,
  reviewCard: api.revision.reviewCard,
  saveNote: api.notebook.saveNote,
  deleteNote: api.notebook.deleteNote,
  saveAnswers: (...call: Parameters<Grading['saveAnswers']>) =>
    api.grading.saveAnswers(...call).then((sheet) => recordAnswerSheet(call[0].id, sheet)),
  reportInterruption: (...call: Parameters<Grading['reportInterruption']>) =>
    api.grading.reportInterruption(...call).then((sheet) => recordAnswerSheet(call[0].id, sheet)),
};

type Kind = keyof typeof SENDERS;
type InputOf<Sent extends Kind> = Parameters<(typeof SENDERS)[Sent]>[0];

/** A change replaces the pending one with the same subject. Both are stored, so these are never translated. */
const CHANGE_SUBJECTS: Record<Kind, string> = {
  openItem: 'history',
  completeItem: 'progress',
  savePosition: 'place in a lecture',
  addBookmark: 'bookmark',
  removeBookmark: 'bookmark',
  reviewCard: 'revision',
  saveNote: 'note',
  deleteNote: 'note',
  saveAnswers: 'answers',
  reportInterruption: 'leaving the test',
};

const NOT_SAVED: Record<Exclude<Kind, 'savePosition' | 'openItem'>, string> = {
  completeItem: msg('Your progress could not be saved.'),
  addBookmark: msg('Your bookmark could not be saved.'),
  removeBookmark: msg('Your bookmark could not be saved.'),
  reviewCard: msg('Your revision could not be saved.'),
  saveNote: msg('Your note could not be saved.'),
  deleteNote: msg('Your note could not be saved.'),
  saveAnswers: msg('Your answers could not be saved.'),
  reportInterruption: msg('Your leaving the test could not be saved.'),
};

/** A phone can report being online with no data, and then no event signals the reconnection. */
const RETRY_DELAY = 15 * SECOND;
const URGENT_RETRY_DELAY = 3 * SECOND;

/** Another tab can get the lock before the storage event that says what has been sent. */
const LOCK_RELEASE_DELAY_MS = 250;

const store = getDefaultStore();

// The atom syncs with other tabs only while it has a subscriber.
store.sub(pendingAtom, () => undefined);

/** Changes to a test are urgent, because it has a deadline. */
const isUrgent = ({ kind }: PendingChange) => kind === 'saveAnswers' || kind === 'reportInterruption';

const targetOf = ({ input }: PendingChange) => (input as { id: string }).id;

/** Returns whether the device had room. If not, the changes last only as long as the page. */
function setPending(unsent: PendingQueue) {
  try {
    store.set(pendingAtom, unsent);
    return true;
  } catch {
    return false;
  }
}

function dropWhere(isDone: (change: PendingChange) => boolean) {
  const { userId, changes } = store.get(pendingAtom);
  const rest = changes.filter((each) => !isDone(each));
  if (rest.length < changes.length) setPending({ userId, changes: rest });
}

const isPermanentError = (error: unknown) =>
  !isTransient(error) && !(error instanceof ApiError && [401, 429].includes(error.status));

/**
 * Returns the transient error that keeps the change pending, if any. Throws if the server rejects the change.
 */
async function send(change: PendingChange) {
  const drop = () => dropWhere(({ id }) => id === change.id);
  try {
    await SENDERS[change.kind as Kind](change.input as never, { keepalive: true });
  } catch (error) {
    if (isUrgent(change) && isTransient(error)) setOffline(true, error);
    if (!isPermanentError(error)) return error;
    drop();
    throw error;
  }
  drop();
  return undefined;
}

function reportRejection({ id, kind, input }: PendingChange, error: unknown) {
  if (kind === 'savePosition' || kind === 'openItem') return;
  const { text } = input as { text?: string };
  notify({
    tone: 'error',
    message: `${t(NOT_SAVED[kind as keyof typeof NOT_SAVED])} ${messageOf(error)}`,
    ...(text && {
      id,
      showFor: 60_000,
      action: { label: t('Copy it'), run: () => void navigator.clipboard.writeText(text) },
    }),
  });
}

/** The first try of a change, which is made outside the lock. */
let firstTry: Promise<unknown> | undefined;

/** Changes to one target are sent in order. A transient failure does not block changes to other targets. */
async function sendInOrder() {
  const heldUp = new Set<string>();
  for (;;) {
    await firstTry;
    const ready = pendingChanges().filter((change) => !heldUp.has(targetOf(change)));
    const next = ready.find(isUrgent) ?? ready[0];
    if (!next) return;
    const failure = await send(next).catch((error: unknown) => reportRejection(next, error));
    if (isOffline(failure)) return;
    if (failure) heldUp.add(targetOf(next));
    if (!hasPendingChanges()) await new Promise((resolve) => setTimeout(resolve, LOCK_RELEASE_DELAY_MS));
  }
}

let round: Promise<void> | undefined;
let nextRound: { at: number; timer: number } | undefined;

function sendWithin(delay: number) {
  if (nextRound && nextRound.at <= performance.now() + delay) return;
  clearTimeout(nextRound?.timer);
  const timer = setTimeout(() => {
    nextRound = undefined;
    void sendPending();
  }, delay);
  nextRound = { at: performance.now() + delay, timer };
}

function retryLater() {
  if (hasPendingChanges()) sendWithin(pendingChanges().some(isUrgent) ? URGENT_RETRY_DELAY : RETRY_DELAY);
}

/**
 * Sends pending changes from one tab at a time, with retries. A browser that blocks storage blocks locks too.
 */
export const sendPending = () =>
  (round ??= navigator.locks
    .request('unsent', sendInOrder)
    .catch(sendInOrder)
    .finally(() => {
      round = undefined;
      retryLater();
    }));

// The last event that a phone is sure to send before it closes a tab, which would never be given the lock.
function sendOnVisibilityChange() {
  if (!document.hidden) return void sendPending();
  for (const change of pendingChanges().filter(isUrgent))
    send(change).catch((error: unknown) => reportRejection(change, error));
}

if (!import.meta.env.SSR) {
  addEventListener('online', () => void sendPending());
  document.addEventListener('visibilitychange', sendOnVisibilityChange);
}

const warnStorageFull = () =>
  notify({ tone: 'error', message: t('This device is full. Keep this page open until your work is sent.') });

function changeOf<Sent extends Kind>(kind: Sent, input: InputOf<Sent>): PendingChange {
  const about = 'interruptionId' in input ? input.interruptionId : input.id;
  return { id: crypto.randomUUID(), subject: `${CHANGE_SUBJECTS[kind]} ${about}`, kind, input };
}

const storeChange = (change: PendingChange) =>
  setPending({
    userId: currentLogin()?.userId,
    changes: [...pendingChanges().filter(({ subject }) => subject !== change.subject), change],
  });

/** Stores a change on the device, and sends it within `delay`, whatever page is open by then. */
export function enqueueChange<Sent extends Kind>(kind: Sent, input: InputOf<Sent>, delay = 0) {
  if (!currentLogin()) return;
  if (!storeChange(changeOf(kind, input)) && kind !== 'savePosition') warnStorageFull();
  sendWithin(delay);
}

/** Sends a change now or, if offline, on reconnection. Throws only if the server rejects it at once. */
export async function sendOrEnqueue<Sent extends Kind>(kind: Sent, input: InputOf<Sent>) {
  if (hasPendingChanges()) return enqueueChange(kind, input);
  const [userId, change] = [currentLogin()?.userId, changeOf(kind, input)];
  // A position is saved as a tab closes, so the response is never seen, and storing it first would send it
  // twice. If the session has ended meanwhile, it would be stored for no user, replacing the student's
  // pending changes.
  if (kind === 'savePosition') {
    if ((await send(change)) && currentLogin()?.userId === userId) storeChange(change);
    return retryLater();
  }

  const hadRoom = storeChange(change);
  // Not under the lock, which a page that is closing would never be given.
  const sending = send(change);
  firstTry = sending.catch(() => undefined);
  if ((await sending) && !hadRoom) warnStorageFull();
  return retryLater();
}

/** Cancels the pending changes to one target, which the server has received in another way. */
export const cancelPending = (id: string) => dropWhere((change) => targetOf(change) === id);

/** The pending changes of these kinds, which a read from the server cannot show yet, oldest first. */
export const pendingOfKind = <Sent extends Kind>(...kinds: Sent[]) =>
  pendingChanges().filter(({ kind }) => kinds.includes(kind as Sent)) as unknown as {
    [Each in Sent]: { kind: Each; input: InputOf<Each> };
  }[Sent][];
