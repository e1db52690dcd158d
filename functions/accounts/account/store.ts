import type { Provider } from '#shared/accounts/auth/providers';
import type { Address } from '#shared/commerce/orders/address';
import { fold } from '#shared/discovery/search/rules';
import { NotFound } from '../../platform/errors';
import {
  all,
  CONSISTENT,
  exists,
  getItem,
  getItems,
  missing,
  put,
  queryPage,
  RETRY,
  SKIP,
  sortable,
  unchanged,
  update,
} from '../../platform/table';

export interface Profile {
  id: string;
  name: string;
  /** Both contacts are verified ones. */
  email?: string;
  phone?: string;
  /** The student gave the e-mail address themselves. Otherwise it came with their sign-up. */
  choseEmail?: boolean;
  /** Whom the account was made through. */
  provider?: Provider;
  /** Absent until one is linked or unlinked, so read it with `providersOf`. */
  providers?: Provider[];
  /** Counts the changes to the contacts and providers. */
  waysInRevision?: number;
  /** Every account has a password in Cognito. This says that nobody knows it. */
  lacksPassword?: boolean;
  picture?: string;
  createdAt: number;
}

export const providersOf = ({ providers, provider }: Pick<Profile, 'provider' | 'providers'>) =>
  providers ?? (provider ? [provider] : []);

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'PROFILE' });

export const findProfile = (userId: string) => getItem<Profile>(key(userId), { consistent: true });

export const findProfiles = (userIds: string[]) => getItems<Profile>(userIds.map(key));

const [BY_AGE, BY_NAME] = ['PEOPLE', 'PEOPLE#names'];

/** Folding spells a ligature out, into as many as 18 letters, and a sort key holds 1,024 bytes. */
const INDEXED_LETTERS = 200;

const indexed = (name: string) => Array.from(fold(name)).slice(0, INDEXED_LETTERS).join('');

const nameKey = (userId: string, name: string) => ({ gsi2pk: BY_NAME, gsi2sk: `${indexed(name)} ${userId}` });

export const findNewestProfiles = (page: { cursor?: string; limit?: number }) =>
  queryPage<Profile>({ index: 'gsi1', pk: BY_AGE, descending: true, ...page });

export const findProfilesByName = (start: string, cursor?: string) =>
  queryPage<Profile>({ index: 'gsi2', pk: BY_NAME, prefix: indexed(start), cursor });

export const createProfile = (profile: Profile) =>
  put(
    {
      ...key(profile.id),
      type: 'profile',
      ...profile,
      gsi1pk: BY_AGE,
      gsi1sk: sortable(profile.createdAt),
      ...nameKey(profile.id, profile.name),
    },
    { if: missing(), orElse: SKIP },
  );

export const changeProfile = (
  userId: string,
  set: Partial<Pick<Profile, 'name' | 'picture' | 'lacksPassword'>>,
) =>
  update(
    key(userId),
    { set: { ...set, ...(set.name && nameKey(userId, set.name)) } },
    { if: exists(), orElse: new NotFound('Your profile') },
  );

/** For a change that was judged by the ways in as they were read, so that two removals cannot leave none. */
export const changeWaysIn = (
  read: Profile,
  set: Partial<Pick<Profile, 'email' | 'choseEmail' | 'phone' | 'providers' | 'lacksPassword'>>,
) =>
  update(
    key(read.id),
    { set, add: { waysInRevision: 1 } },
    { if: all(exists(), unchanged('waysInRevision', read.waysInRevision)), orElse: RETRY },
  );

const giftKey = (userId: string, giftId: string) => ({ pk: `USER#${userId}`, sk: `GIFT#${giftId}` });

/** Lets a gift from staff through once, however often it is sent. `amount` is in words: "7 days". */
export const markGift = (userId: string, giftId: string, amount: string) =>
  put({ ...giftKey(userId, giftId), type: 'gift', amount }, { if: missing(), orElse: SKIP });

export const findGift = (userId: string, giftId: string) =>
  getItem<{ amount: string }>(giftKey(userId, giftId), CONSISTENT);

export interface BillingAddress extends Address {
  countryName: string;
  /** The number with its country's prefix, which Razorpay would otherwise take to be India's. */
  phone: string;
}

const addressKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'ADDRESS' });

export const findAddress = async (userId: string) =>
  (await getItem<{ address: BillingAddress }>(addressKey(userId), { consistent: true }))?.address;

export const saveAddress = (userId: string, address: BillingAddress) =>
  put({ ...addressKey(userId), type: 'address', address });
