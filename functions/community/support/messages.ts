import type { MessageDraft, SupportMessage } from '#shared/community/support/api';
import { msg } from '#shared/text/messages';
import { InvalidInput } from '../../platform/errors';
import type { ReplyExtras } from '../../platform/http/handle';
import { invalidate } from '../../platform/invalidations';
import { now } from '../../platform/runtime';
import { imageCookies, saveImage } from './images';
import { nextMessageNumber, type Thread, withMessage } from './model';
import { findMessages, findWatchers, putMessage, putThread } from './store';

/** A page of a thread, with signed cookies for its images. An open chat polls, which renews the cookies. */
export async function readMessages(userId: string, cursor: string | undefined, reply: ReplyExtras) {
  const page = await findMessages(userId, cursor);
  if (page.items.some(({ image }) => image)) reply.cookies.push(...(await imageCookies(userId)));
  return page;
}

/** Invalidates the student's open pages and every open staff inbox. */
export const threadInvalidations = async (userId: string) =>
  [...new Set([userId, ...(await findWatchers())])].map((id) => invalidate(id, 'support'));

interface NewMessage {
  userId: string;
  thread?: Thread;
  from: SupportMessage['from'];
  senderId: string;
}

/** Stores the draft's image, and gives the writes that add it to the thread. */
export async function prepareMessage(
  { id, text, jpeg }: MessageDraft,
  { userId, thread, from, senderId }: NewMessage,
) {
  if (!text && !jpeg) throw new InvalidInput(msg('Write a message or choose an image.'));
  const image = jpeg ? await saveImage(userId, senderId, jpeg) : undefined;
  const message = { number: nextMessageNumber(thread), from, text, image, sentAt: now() };
  const next = withMessage(userId, thread, id, message);
  return {
    preview: next.last.text,
    writes: [putThread(next), putMessage(userId, message), ...(await threadInvalidations(userId))],
  };
}
