import { toEpochSeconds } from '#shared/time';
import { FUNCTIONS } from '../../functions';
import { notEmulated, ServiceError } from '../services';
import { attributesIn, type Pool, verifierFor } from './pool';

interface OfUser {
  Username: string;
}

interface Attributes {
  UserAttributes: { Name: string; Value: string }[];
}

const MAX_IDENTITIES = 5;

type Identifier = Record<'ProviderName' | 'ProviderAttributeValue', string>;

/** These skip the pool's mutex, because triggers call them while their own caller holds it. */
export const adminActions = (pool: Pool) => ({
  async DescribeUserPool() {
    const wired = FUNCTIONS.flatMap(({ name, poolTriggers = [] }) =>
      poolTriggers.map((trigger) => [
        trigger.replace(/^./, (first) => first.toUpperCase()),
        trigger === 'inboundFederation' ? { LambdaArn: name, LambdaVersion: 'V1_0' } : name,
      ]),
    );
    return { UserPool: { LambdaConfig: Object.fromEntries(wired) as object } };
  },

  async AdminGetUser({ Username }: OfUser) {
    if (!/^[^\p{C}\p{Z}]{1,128}$/u.test(Username))
      throw new ServiceError('InvalidParameterException', "Value at 'username' failed to satisfy constraint");
    const user = await pool.get(Username);
    const [{ id, status }, identities] = [user, await pool.identitiesOf(user)];
    const attributes = {
      ...user.attributes,
      ...(identities.length > 0 && { identities: JSON.stringify(identities) }),
    };
    pool.billedForLookUp.add(id);
    const UserAttributes = Object.entries(attributes).map(([Name, Value]) => ({ Name, Value }));
    return { Username: id, UserStatus: status, Enabled: true, UserAttributes };
  },

  async ListUsers({ Filter = '', PaginationToken }: { Filter?: string; PaginationToken?: string }) {
    const [, quoted] = /^(?:email|phone_number) = "((?:[^"\\]|\\.)*)"$/.exec(Filter) ?? [];
    if (quoted === undefined || Filter.length > 256)
      throw new ServiceError('InvalidParameterException', 'Error while parsing filter.');
    // Cognito may return an empty page before the last one.
    if (!PaginationToken) return { Users: [], PaginationToken: 'more' };
    const user = await pool.find(quoted.replaceAll(/\\(.)/g, '$1'));
    return { Users: user ? [{ Username: user.id, UserStatus: user.status, Enabled: true }] : [] };
  },

  async AdminCreateUser({ UserAttributes, MessageAction }: Attributes & { MessageAction?: string }) {
    if (MessageAction !== 'SUPPRESS') throw notEmulated('invitations');
    const user = pool.newUser(attributesIn(UserAttributes));
    if (await pool.find(user.attributes.email ?? ''))
      throw new ServiceError('UsernameExistsException', 'An account with the given email already exists.');
    await pool.trigger('preSignUp', 'PreSignUp_AdminCreateUser', user);
    await pool.save({ ...user, status: 'FORCE_CHANGE_PASSWORD' });
    return { User: { Username: user.id } };
  },

  /** Unlike confirming with a code, this does not verify the contact. */
  async AdminConfirmSignUp({ Username }: OfUser) {
    const user = await pool.get(Username);
    if (user.status !== 'UNCONFIRMED')
      throw new ServiceError(
        'NotAuthorizedException',
        `User cannot be confirmed. Current status is ${user.status}`,
      );
    await pool.save({ ...user, status: 'CONFIRMED' });
    await pool.trigger('postConfirmation', 'PostConfirmation_ConfirmSignUp', user);
    return {};
  },

  async AdminUpdateUserAttributes({ Username, UserAttributes }: OfUser & Attributes) {
    const [user, changes] = [await pool.get(Username), attributesIn(UserAttributes)];
    const holder = await pool.find(changes.phone_number || changes.email || user.id);
    if (holder && holder.id !== user.id)
      throw new ServiceError('AliasExistsException', 'An account with that contact already exists.');
    // A blank value deletes an attribute, and a contact's verification goes with it.
    const attributes = Object.fromEntries(
      Object.entries({ ...user.attributes, ...changes }).filter(
        ([name]) => changes[name.replace(/_verified$/, '')] !== '',
      ),
    );
    if (!attributes.email && !attributes.phone_number)
      throw new ServiceError('InvalidParameterException', 'A user needs an email or a phone number.');
    await pool.save({ ...user, attributes });
    return {};
  },

  async AdminLinkProviderForUser({
    DestinationUser,
    SourceUser,
  }: Record<'DestinationUser' | 'SourceUser', Identifier>) {
    const name = `${SourceUser.ProviderName}_${SourceUser.ProviderAttributeValue}`;
    if (await pool.find(name))
      throw new ServiceError('InvalidParameterException', 'SourceUser is already linked to DestinationUser');
    const user = await pool.get(DestinationUser.ProviderAttributeValue);
    if ((await pool.identitiesOf(user)).length >= MAX_IDENTITIES)
      throw new ServiceError('LimitExceededException', 'A user can have five linked identities.');
    await pool.link(name, user.id);
    return {};
  },

  async AdminDisableProviderForUser({ User }: { User: Identifier & { ProviderAttributeName?: string } }) {
    if (User.ProviderAttributeName !== 'Cognito_Subject')
      throw new ServiceError('InvalidParameterException', 'A social user is named by Cognito_Subject.');
    const name = `${User.ProviderName}_${User.ProviderAttributeValue}`;
    await pool.get(name);
    await pool.unlink(name);
    return {};
  },

  async AdminDeleteUser({ Username }: OfUser) {
    await pool.remove(await pool.get(Username));
    return {};
  },

  async AdminSetUserPassword({
    Username,
    Password,
    Permanent,
  }: OfUser & { Password: string; Permanent?: boolean }) {
    if (!Permanent) throw notEmulated('temporary passwords');
    const user = await pool.get(Username);
    await pool.save({ ...user, status: 'CONFIRMED', password: verifierFor(user.id, Password) });
    return {};
  },

  async AdminUserGlobalSignOut({ Username }: OfUser) {
    const user = await pool.get(Username);
    const latest = Math.max(user.lastAuthTime ?? 0, toEpochSeconds(pool.parts.clock.now()));
    await pool.save({ ...user, lastAuthTime: latest, signedOutUpTo: latest });
    return {};
  },
});
