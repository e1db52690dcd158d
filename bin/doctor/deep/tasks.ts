import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { invalidate } from '#functions/platform/invalidations/index';
import { transact } from '#functions/platform/table/index';
import { cancelTask, enqueue, findTask } from '#functions/platform/tasks/store';
import { SECOND } from '#shared/time';
import { type Check, CheckFailed } from '../check';
import { requireOrSkip, type DeepCheckState, waitUntil } from './state';

/** The schedule polls once a minute, so only the stream can run two tasks in a row this quickly. */
const STREAM_WAIT = 20 * SECOND;

export const STREAM: Check<DeepCheckState> = {
  name: "A task runs from the table's stream, and reaches an open page",
  async run({ config, userId = '', token }) {
    const socket = new WebSocket(`${config.realtimeUrl}?token=${requireOrSkip(token)}`);
    const next = (event: string, trouble: string) =>
      once(socket, event, { signal: AbortSignal.timeout(STREAM_WAIT) }).catch(() =>
        Promise.reject(new CheckFailed(trouble)),
      );
    const notHeard =
      "Nothing came within 20 seconds. Enable the stream's trigger on the tasks function in Lambda's console, or read its log.";
    try {
      await next('open', 'The WebSocket did not open. Read the log of the realtime function.');
      // Logging in sends its own invalidation, which may still be in flight.
      for (let round = 0; round < 3; round++)
        await Promise.all([next('message', notHeard), transact([invalidate(userId, 'me')])]);
      return undefined;
    } finally {
      socket.on('error', () => undefined).terminate();
    }
  },
};

export const MAIL: Check<DeepCheckState> = {
  name: 'SES takes a mail from a function',
  applies: ({ auth }) => auth.mailsLinks,
  async run({ userId = '', token }) {
    requireOrSkip(token);
    const id = randomUUID();
    const letter = {
      subject: 'A check by academy doctor',
      paragraphs: ['This mail shows that the academy can send one.'],
      link: { label: 'The academy', path: '/' },
    };
    await transact([enqueue('mailStudent', { userId, letter }, { id })]);
    await waitUntil(() => findTask(id).then((task) => !task || task.lastError), 90);
    const task = await findTask(id);
    if (!task) return undefined;
    await transact([cancelTask(id)]);
    return task.lastError
      ? `Sending failed: ${task.lastError} Check in SES's console that the sender is verified.`
      : 'The task did not run in 90 seconds. Read the log of the long-tasks function.';
  },
};
