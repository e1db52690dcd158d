import type { Provider } from '#shared/accounts/auth/providers';
import type { Address } from '#shared/commerce/orders/address';
import { foldForSearch } from '#shared/discovery/search/rules';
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
  /** A profile's e-mail address and phone number are always verified. */
  email?: string;
  phone?: string;
  /** The student added the e-mail address themselves, rather than getting it from their sign-up. */
  choseEmail?: boolean;
  /** The identity provider that the account was created through. */
  provider?: Provider;
  /** Absent until a provider is linked or unlinked, so read it with `providersOf`. */
  providers?: Provider[];
  /** Optimistic lock on the login methods: counts changes to the contacts and providers. */
  waysInRevision?: number;
  /** Every account has a password in Cognito. True if that password is random and known to nobody. */
  lacksPassword?: boolean;
  picture?: string;
  language?: string;
  createdAt: number;
}

export const providersOf = ({ providers, provider }: Pick<Profile, 'provider' | 'providers'>) =>
  providers ?? (provider ? [provider] : []);

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'PROFILE' });

export const findProfile = (userId: string) => getItem<Profile>(key(userId), { consistent: true });

export const findProfiles = (userIds: string[]) => getItems<Profile>(userIds.map(key));

const [BY_AGE, BY_NAME] = ['PEOPLE', 'PEOPLE#names'];

/** Folding expands a ligature into as many as 18 letters, and a sort key holds 1,024 bytes. */
const INDEXED_LETTERS = 200;

export const indexedName = (name: string) =>
  Array.from(foldForSearch(name)).slice(0, INDEXED_LETTERS).join('');

const nameKey = (userId: string, name: string) => ({
  gsi2pk: BY_NAME,
  gsi2sk: `${indexedName(name)} ${userId}`,
});

export const findNewestProfiles = (page: { cursor?: string; limit?: number }) =>
  queryPage<Profile>({ index: 'gsi1', pk: BY_AGE, descending: true, ...page });

export const findProfilesByName = (start: string, cursor?: string) =>
  queryPage<Profile>({ index: 'gsi2', pk: BY_NAME, prefix: indexedName(start), cursor });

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
  set: Partial<Pick<Profile, 'name' | 'picture' | 'language' | 'lacksPassword'>>,
) =>
  update(
    key(userId),
    { set: { ...set, ...(set.name && nameKey(userId, set.name)) } },
    { if: exists(), orElse: new NotFound('Your profile') },
  );

/** Applies only if the login methods are unchanged, so two concurrent removals cannot leave none. */
export const changeLoginMethods = (
  read: Profile,
  set: Partial<Pick<Profile, 'email' | 'choseEmail' | 'phone' | 'providers' | 'lacksPassword'>>,
) =>
  update(
    key(read.id),
    { set, add: { waysInRevision: 1 } },
    { if: all(exists(), unchanged('waysInRevision', read.waysInRevision)), orElse: RETRY },
  );

const giftKey = (userId: string, giftId: string) => ({ pk: `USER#${userId}`, sk: `GIFT#${giftId}` });

/** Idempotency marker for a gift from staff. `amount` is in words: "7 days". */
export const markGift = (userId: string, giftId: string, amount: string) =>
  put({ ...giftKey(userId, giftId), type: 'gift', amount }, { if: missing(), orElse: SKIP });

export const findGift = (userId: string, giftId: string) =>
  getItem<{ amount: string }>(giftKey(userId, giftId), CONSISTENT);

export interface BillingAddress extends Address {
  countryName: string;
  /** The number with its dial code. Without one, Razorpay assumes India's. */
  phone: string;
}

const addressKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'ADDRESS' });

export const findAddress = async (userId: string) =>
  (await getItem<{ address: BillingAddress }>(addressKey(userId), { consistent: true }))?.address;

export const saveAddress = (userId: string, address: BillingAddress) =>
  put({ ...addressKey(userId), type: 'address', address });
