import pMap from 'p-map';
import { MINUTE } from '#shared/time';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { dropSubscription } from './channel-store';
import { addToDispatch, isCancelled } from './dispatch-store';
import { beginDelivery, queueMail } from './outbox-store';
import { preparePush } from './push';
import { findRecipients } from './recipients';

const MAX_PUSH_RETRIES = 5;

/** Queues the mails and sends the pushes. It marks itself begun first, so a crash can lose a push but never repeat one. */
export const deliver = onTask('deliver', async ({ payload: { id, userIds, message, retries = 0 } }) => {
  const { dispatchId, expiresAt, isMarketing } = message;
  if (expiresAt <= now() || (await isCancelled(dispatchId))) return;
  const recipients = (await findRecipients(userIds)).filter((each) => !isMarketing || each.acceptsMarketing);
  const mails = recipients.flatMap(({ userId, email }) =>
    email && message.mail ? queueMail(userId, message) : [],
  );
  const subscriptions = recipients.flatMap(({ subscription }) => subscription ?? []);
  const push = subscriptions.length > 0 && (await preparePush(message));
  const queueing =
    mails.length > 0
      ? [...mails, ...addToDispatch(dispatchId, { mailsQueued: mails.length }), enqueue('sendQueuedMail', {})]
      : [];
  if (!push && queueing.length === 0) return;
  if (!(await transact([beginDelivery(id), ...queueing])) || !push) return;

  const languages = new Map(recipients.map(({ userId, language }) => [userId, language]));
  const outcomes = await pMap(subscriptions, (each) => push(each, languages.get(each.userId)), {
    concurrency: 10,
  });
  const having = (outcome: string) => subscriptions.filter((_, at) => outcomes[at] === outcome);
  const retry = {
    id: `${id}+`,
    userIds: having('busy').map(({ userId }) => userId),
    message: { ...message, mail: false },
    retries: retries + 1,
  };
  const writes = [
    ...addToDispatch(dispatchId, { pushed: having('sent').length }),
    ...(retry.userIds.length > 0 && retries < MAX_PUSH_RETRIES
      ? [enqueue('deliver', retry, { at: now() + MINUTE * 2 ** retries })]
      : []),
  ];
  if (writes.length > 0) await transact(writes);
  for (const subscription of having('gone')) await transact([dropSubscription(subscription)]);
});
