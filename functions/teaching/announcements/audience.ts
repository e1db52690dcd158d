import { hasRole } from '#shared/accounts/roles';
import { pluralize } from '#shared/pluralize';
import type { Audience } from '#shared/teaching/announcements/fields';
import { MAX_AUDIENCE } from '#shared/teaching/announcements/rules';
import { FILTER_NAMES } from '#shared/teaching/roster/rules';
import { listCoursesAndBundles } from '../../accounts/people';
import { endOf, findHolders } from '../../commerce/entitlements';
import type { Caller } from '../../platform/caller';
import { Forbidden, InvalidInput, NotFound } from '../../platform/errors';
import { findMembers } from '../batches';
import { findGroup, findStudents, getTaughtGroup } from '../roster';

const PAGE_SIZE = 1000;

type FindPage = (cursor?: string) => Promise<{ userIds: string[]; cursor?: string }>;

/** Throws unless the caller may write to this audience, and returns its name. */
export async function authorizeAudience(user: Caller, audience: Audience) {
  if (audience.kind === 'product') {
    if (!hasRole(user.roles, 'admin'))
      throw new Forbidden("Writing to a product's holders needs the admin role.");
    const product = (await listCoursesAndBundles()).find(({ id }) => id === audience.productId);
    if (!product) throw new NotFound('That product');
    return `Holders of ${product.name}`;
  }
  const { name } = await getTaughtGroup(user, audience.groupId);
  if (audience.kind === 'roster') {
    const part = audience.q ? 'Found by name' : audience.filter && FILTER_NAMES[audience.filter];
    return part ? `${name}: ${part}` : name;
  }
  if ((await findMembers(audience.groupId, audience.userIds)).includes(undefined))
    throw new InvalidInput('Some of these students are not on this roster. Reload it, and select again.');
  return `${name}: ${pluralize(new Set(audience.userIds).size, 'student')}`;
}

async function pagesOfAudience(audience: Audience, now: number): Promise<FindPage> {
  if (audience.kind === 'product')
    return async (from) => {
      const { items, cursor } = await findHolders(audience.productId, { cursor: from, limit: PAGE_SIZE });
      return { userIds: items.filter((each) => endOf(each) > now).map(({ userId }) => userId), cursor };
    };
  const group = await findGroup(audience.groupId);
  if (!group) return async () => ({ userIds: [] });
  if (audience.kind === 'roster')
    return (cursor) => findStudents(group, audience, now, { cursor, limit: PAGE_SIZE });
  return async () => ({
    userIds: (await findMembers(group.id, audience.userIds)).flatMap((member) => member?.userId ?? []),
  });
}

/** Each student once. It stops soon after `limit` is passed. */
async function findAudience(audience: Audience, now: number, limit = Infinity) {
  const findPage = await pagesOfAudience(audience, now);
  const found = new Set<string>();
  let cursor: string | undefined;
  do {
    const page = await findPage(cursor);
    for (const userId of page.userIds) found.add(userId);
    ({ cursor } = page);
  } while (cursor && found.size <= limit);
  return [...found];
}

export async function getAudienceWithinLimit(audience: Audience, now: number) {
  const userIds = await findAudience(audience, now, MAX_AUDIENCE);
  if (userIds.length <= MAX_AUDIENCE) return userIds;
  throw new InvalidInput(
    `An announcement can go to ${MAX_AUDIENCE.toLocaleString('en-IN')} students. Send it batch by batch.`,
  );
}

/** A student whose place in a roster's order moves between two pages is missed, so a long roster is read twice. */
export async function findWholeAudience(audience: Audience, now: number) {
  const first = await findAudience(audience, now);
  const mayHaveMoved = audience.kind === 'roster' && (first.length >= PAGE_SIZE || !!audience.filter);
  return mayHaveMoved ? [...new Set([...first, ...(await findAudience(audience, now))])] : first;
}
