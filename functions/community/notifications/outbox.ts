import { chunk } from '#shared/chunk';
import { channelsApi } from '#shared/community/notifications/channels-api';
import { NOTICE_LIFETIME, unsubscribePagePath } from '#shared/community/notifications/rules';
import { groupBy } from '#shared/group-by';
import { verbatim } from '#shared/text/messages';
import { isDeferredMail, isRefusedMail, prepareMail } from '../../platform/mail';
import type { MailQueue } from '../../platform/mail-pacing';
import { log, now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { addToDispatch, findDispatches, findDispatchText, isCancelled } from './dispatch-store';
import { findWaitingMails, queueMail, takeMail, type WaitingMail } from './outbox-store';
import { findRecipients } from './recipients';
import { makeUnsubscribeToken } from './unsubscribe-token';

const DROPPED_AT_ONCE = 50;

async function drop(mails: WaitingMail[]) {
  for (const [dispatchId, own] of groupBy(mails, ({ message }) => message.dispatchId ?? ''))
    for (const batch of chunk(own, DROPPED_AT_ONCE)) {
      const writes = batch.map(takeMail);
      await transact([...writes, ...addToDispatch(dispatchId, { mailsDropped: writes.length })]);
    }
}

/** Undefined if it is no longer wanted. It may have waited for hours, so the student's choices are read again. */
async function prepare({ userId, message }: WaitingMail) {
  const { dispatchId, isMarketing } = message;
  const [[recipient], text, token, isStopped] = await Promise.all([
    findRecipients([userId]),
    dispatchId ? findDispatchText(dispatchId) : undefined,
    makeUnsubscribeToken(userId, isMarketing ? 'offers' : 'notices'),
    isCancelled(dispatchId),
  ]);
  if (!recipient?.email || (isMarketing && !recipient.acceptsMarketing)) return undefined;
  if (isStopped || message.expiresAt <= now()) return undefined;
  return prepareMail({
    to: recipient.email,
    language: recipient.language,
    subject: message.title,
    paragraphs: text?.split(/\n\s*\n/).map(verbatim) ?? [message.body],
    link: { label: message.linkLabel, path: message.path },
    unsubscribe: {
      pagePath: unsubscribePagePath(token),
      oneClickPath: channelsApi.unsubscribe.path.replace('{token}', token),
    },
  });
}

/** Takes the mail from the outbox before it is sent, and puts it back only if SES says that it did not take it. */
async function send(mail: WaitingMail) {
  const { userId, message } = mail;
  const sendOnce = await prepare(mail);
  if (!sendOnce) await drop([mail]);
  if (!sendOnce || !(await transact([takeMail(mail), ...addToDispatch(message.dispatchId, { mailed: 1 })])))
    return false;
  try {
    await sendOnce();
  } catch (error) {
    const writes = isDeferredMail(error)
      ? [queueMail(userId, message), ...addToDispatch(message.dispatchId, { mailed: -1 })]
      : addToDispatch(message.dispatchId, { mailed: -1, mailsDropped: 1 });
    if (writes.length > 0) await transact(writes);
    if (!isRefusedMail(error)) throw error;
    log().warn('SES refused a mail', { error });
  }
  return true;
}

/** Drops the expired and the cancelled that it meets, which needs none of SES's quota. */
export const outbox: MailQueue = async (limit) => {
  for (;;) {
    const mails = await findWaitingMails(limit);
    const ids = [...new Set(mails.flatMap(({ message }) => message.dispatchId ?? []))];
    const dispatches = await findDispatches(ids);
    const cancelled = new Set<string | undefined>(ids.filter((_, at) => dispatches[at]?.isCancelled));
    const stale = mails.filter(
      ({ message }) => message.expiresAt <= now() || cancelled.has(message.dispatchId),
    );
    if (stale.length === 0)
      return mails.map((mail) => ({
        isUrgent: mail.message.expiresAt <= now() + NOTICE_LIFETIME,
        send: () => send(mail),
      }));
    await drop(stale);
  }
};
