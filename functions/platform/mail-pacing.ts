/** All mail to crowds goes through here, one turn at a time, so that together it stays within SES's quota. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { MINUTE, SECOND } from '#shared/time';
import { findMailQuota } from './mail';
import { now } from './runtime';
import { any, atMost, CONSISTENT, equals, getItem, missing, put, remove, SKIP, transact } from './table';
import { onTask } from './tasks/run';
import { enqueue } from './tasks/store';

export interface QueuedMail {
  /** It is of no use in a few days, so it may use more of the daily quota. */
  isUrgent?: boolean;
  /** Takes the mail off its queue, and returns whether SES was called. */
  send: () => Promise<boolean>;
}

/** Gives the next mails of one queue, the urgent ones first. */
export type MailQueue = (limit: number) => Promise<QueuedMail[]>;

/** Shares of SES's rate and daily quota. The rest is left for sign-in codes and receipts. */
const [SHARE, URGENT_SHARE] = [0.5, 0.75];

/** Sending stops early enough that two turns never overlap, and a turn ends before the schedule's next minute. */
const [TURN, SENDING_TIME] = [55 * SECOND, 50 * SECOND];
const WAIT_FOR_QUOTA = 15 * MINUTE;
const MAX_PER_TURN = 500;
const AT_ONCE = 4;

const KEY = { pk: 'MAIL_TURN', sk: 'TURN' };

const isTaken = async () => ((await getItem<{ until: number }>(KEY, CONSISTENT))?.until ?? 0) > now();

const takeTurn = (id: string, until: number) =>
  put({ ...KEY, type: 'mailTurn', id, until }, { if: any(missing(), atMost('until', now())), orElse: SKIP });

const endTurn = (id: string) => remove(KEY, { if: equals('id', id), orElse: SKIP });

const lookAgainAt = (at: number) => enqueue('sendQueuedMail', {}, { at, id: 'queued-mail' });

async function sendPaced(queue: QueuedMail[], deadline: number) {
  const { perDay, perSecond, sentInLastDay } = await findMailQuota();
  const turn = { taken: 0, isOverQuota: false, isOutOfTime: false };
  const errors: unknown[] = [];
  let [used, nextAt] = [sentInLastDay, now()];

  async function sendInTurn({ isUrgent, send }: QueuedMail) {
    if (errors.length > 0) return;
    const sendAt = Math.max(nextAt, now());
    if (used + 1 > (isUrgent ? URGENT_SHARE : SHARE) * perDay) turn.isOverQuota = true;
    else if (sendAt > deadline) turn.isOutOfTime = true;
    else {
      [used, nextAt] = [used + 1, sendAt + SECOND / (SHARE * perSecond)];
      await sleep(Math.max(0, sendAt - now()));
      // Lambda would freeze the mails that are under way if this threw now.
      if (await send().catch((error: unknown) => void errors.push(error))) turn.taken++;
      else used--;
    }
  }
  await pMap(queue, sendInTurn, { concurrency: AT_ONCE });
  if (errors.length > 0) throw errors[0];
  // The next turn may begin at once, and must keep the same pace.
  await sleep(Math.max(0, nextAt - now()));
  return turn;
}

/** The task that sends what waits in these queues, in their order. */
export const sendQueuedMail = (...queues: MailQueue[]) =>
  onTask('sendQueuedMail', async () => {
    if (await isTaken()) return;
    const queue = (await Promise.all(queues.map((find) => find(MAX_PER_TURN)))).flat();
    const [id, startedAt] = [randomUUID(), now()];
    if (queue.length === 0) return;
    if (!(await transact([takeTurn(id, startedAt + TURN), lookAgainAt(startedAt + TURN)]))) return;

    const { taken, isOverQuota, isOutOfTime } = await sendPaced(queue, startedAt + SENDING_TIME);
    if (isOutOfTime) return;
    await transact([
      endTurn(id),
      // For the mail whose own task found this turn taken.
      ...(taken > 0 ? [enqueue('sendQueuedMail', {})] : []),
      ...(isOverQuota ? [lookAgainAt(now() + WAIT_FOR_QUOTA)] : []),
    ]);
  });
