import { ERASED_NAME } from '#shared/accounts/privacy/deletion';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import { findProfiles } from '../../accounts/account';
import { findBadges } from '../../commerce/fuel';
import { findAccessOf } from '../../platform/caller';
import { now } from '../../platform/runtime';
import type { CommentRecord } from './store';

const ERASED = { name: ERASED_NAME };

async function findAuthors(ids: string[]) {
  const [profiles, accessOf, badges] = await Promise.all([
    findProfiles(ids),
    findAccessOf(ids),
    findBadges(ids),
  ]);
  const authors = profiles.map((profile, place) => {
    const badge = profile && isFuelActive(accessOf(profile.id).fuel, now()) ? badges[place] : undefined;
    return profile && { name: profile.name || 'Student', picture: profile.picture, badge };
  });
  return (id = '') => authors[ids.indexOf(id)] ?? ERASED;
}

export async function describeComments<Stored extends CommentRecord>(comments: Stored[], readerId?: string) {
  const ids = comments
    .flatMap(({ authorId, replyToId }) => [authorId, replyToId])
    .filter((id) => id !== undefined);
  const authorOf = await findAuthors(ids);
  return comments.map((comment) => ({
    ...comment,
    author: authorOf(comment.authorId),
    isMine: !!readerId && comment.authorId === readerId,
    replyTo: comment.replyToId && authorOf(comment.replyToId).name,
  }));
}
