import type { MessageDraft } from '#shared/teaching/doubts/fields';
import { staffDoubtPath } from '#shared/teaching/doubts/rules';
import { msg, phrase } from '#shared/text/messages';
import { notifyOnChannels } from '../../community/notifications';
import { InvalidInput } from '../../platform/errors';
import { now } from '../../platform/runtime';
import { describePlaces, nameInNotice } from './describe-places';
import { markDoubtsInUse } from './in-use';
import { type Doubt, fingerprintOf, folderOf, type Message } from './model';
import { savePhotos, type Sender } from './photos';
import type { Routing } from './routing';
import { findQueue, newDoubtId, saveDoubt } from './store';

/** Stores the draft's photos. */
export async function prepareMessage(
  doubt: Pick<Doubt, 'userId' | 'sourceId'>,
  draft: MessageDraft,
  sender: Sender,
): Promise<Message> {
  if (!draft.text && draft.photos.length === 0)
    throw new InvalidInput(msg('Write something, or add a photo.'));
  return {
    fingerprint: fingerprintOf(draft),
    teacherId: sender.role === 'teacher' ? sender.id : undefined,
    text: draft.text,
    photos: await savePhotos(folderOf(doubt), draft.photos, sender),
    sentAt: now(),
  };
}

export const newDoubt = (
  fields: Pick<Doubt, 'userId' | 'sourceId' | 'place' | 'quote' | 'courseId' | 'batchId'>,
  message: Message,
): Doubt => ({
  ...fields,
  id: newDoubtId(now()),
  messages: [message],
  status: 'waiting',
  since: now(),
  version: 0,
});

/** Saves a doubt that now waits. Its teachers are told only if their queue was empty, so a busy one is not a flood. */
export async function sendToTeachers(routing: Routing, doubt: Doubt, read?: Doubt) {
  const [queue, describe] = await Promise.all([findQueue(doubt), describePlaces([doubt.place])]);
  const notice = {
    kind: 'doubt',
    title: msg('A doubt is waiting'),
    body: phrase('A student has asked about {name}.', { name: nameInNotice(describe(doubt.place)) }),
    path: staffDoubtPath(doubt),
  } as const;
  const told = queue?.waiting ? [] : routing.teachersOf(doubt);
  return [
    ...saveDoubt(doubt, read),
    ...(queue ? [] : [markDoubtsInUse()]),
    ...told.flatMap((teacherId) => notifyOnChannels(teacherId, notice, msg('Open the doubt'))),
  ];
}
