import type { DoubtSummary, Where } from '#shared/teaching/doubts/fields';
import { findProfiles } from '../../accounts/account';
import type { ReplyExtras } from '../../platform/http/handle';
import { type Doubt, folderOf } from './model';
import { openFolder } from './open-folder';

export function summaryOf(doubt: Doubt, where: Where): DoubtSummary {
  const { id, place, status, isSolved = false, since } = doubt;
  const [{ text, sentAt }] = doubt.messages;
  return { id, text, place, where, status, isSolved, askedAt: sentAt, since };
}

/** Returns a lookup of these people's profiles. */
export async function findPeople(ids: (string | undefined)[]) {
  const profiles = await findProfiles(ids.filter((id) => id !== undefined));
  return (id?: string) => profiles.find((profile) => profile?.id === id);
}

/** Also sets the cookies for their photos. */
export async function showMessages(doubt: Doubt, reply: ReplyExtras) {
  const { messages } = doubt;
  const [personOf] = await Promise.all([
    findPeople(messages.map(({ teacherId }) => teacherId)),
    messages.some(({ photos }) => photos.length > 0) && openFolder(folderOf(doubt), reply),
  ]);
  return messages.map(({ teacherId, text, photos, sentAt }) => ({
    from: teacherId ? ('teacher' as const) : ('student' as const),
    name: personOf(teacherId)?.name,
    text,
    photos,
    sentAt,
  }));
}
