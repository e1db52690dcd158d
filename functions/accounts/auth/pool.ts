import { randomBytes } from 'node:crypto';
import {
  AdminCreateUserCommand,
  AdminDeleteUserCommand,
  AdminDisableProviderForUserCommand,
  AdminLinkProviderForUserCommand,
  AdminUpdateUserAttributesCommand,
  AdminGetUserCommand,
  AdminSetUserPasswordCommand,
  AdminUserGlobalSignOutCommand,
  CognitoIdentityProviderClient,
  paginateListUsers,
  UserNotFoundException,
} from '@aws-sdk/client-cognito-identity-provider';
import type { ContactKind } from '#shared/accounts/auth/login-methods';
import type { Provider } from '#shared/accounts/auth/providers';
import { sdkClient } from '../../platform/runtime';

const cognito = sdkClient('cognito-idp', CognitoIdentityProviderClient);

/** Triggers take the pool's id from their event: passing it as a setting would be a circular dependency. */
interface PoolUser {
  UserPoolId: string;
  /** The user's id, or their e-mail address. */
  Username: string;
}

/** `FORCE_CHANGE_PASSWORD` is a social account whose creation was interrupted. */
const UNCONFIRMED_STATUSES = new Set<unknown>(['UNCONFIRMED', 'FORCE_CHANGE_PASSWORD']);

/** Cognito rejects any other name with InvalidParameterException rather than UserNotFoundException. */
const USERNAME = /^[\p{L}\p{M}\p{S}\p{N}\p{P}]{1,128}$/u;

const ignoreUserNotFound = (error: unknown) => {
  if (error instanceof UserNotFoundException) return undefined;
  throw error;
};

/** Cognito bills every user that this finds as a monthly active user. */
export async function findPoolUser(user: PoolUser) {
  if (!USERNAME.test(user.Username)) return undefined;
  const found = await cognito().send(new AdminGetUserCommand(user)).catch(ignoreUserNotFound);
  if (!found?.Username) return undefined;
  const attributes = Object.fromEntries(
    (found.UserAttributes ?? []).map(({ Name = '', Value }) => [Name, Value]),
  );
  const identities = JSON.parse(attributes.identities ?? '[]') as {
    providerName: Provider;
    userId: string;
  }[];
  return {
    id: found.Username,
    isConfirmed: !UNCONFIRMED_STATUSES.has(found.UserStatus),
    attributes,
    identities,
  };
}

const MAX_FILTER_LENGTH = 256;

/** Uses ListUsers, which is not billed and so is safe for anonymous callers, but is eventually consistent. */
export async function searchPoolByContact(UserPoolId: string, contact: string) {
  const Filter = `${contact.includes('@') ? 'email' : 'phone_number'} = "${contact.replaceAll(/["\\]/g, '\\$&')}"`;
  if (!USERNAME.test(contact) || Filter.length > MAX_FILTER_LENGTH) return undefined;
  for await (const { Users: [user] = [] } of paginateListUsers(
    { client: cognito() },
    { UserPoolId, Filter },
  )) {
    if (user) return { id: user.Username, isConfirmed: !UNCONFIRMED_STATUSES.has(user.UserStatus) };
  }
  return undefined;
}

export const deletePoolUser = (user: PoolUser) =>
  cognito().send(new AdminDeleteUserCommand(user)).catch(ignoreUserNotFound);

export const setPassword = (user: PoolUser, Password: string) =>
  cognito().send(new AdminSetUserPasswordCommand({ ...user, Password, Permanent: true }));

/** Sets a random password that nobody knows. */
export const scramblePassword = (user: PoolUser) => setPassword(user, randomBytes(32).toString('base64'));

const verifiedAttributes = (Name: string, Value: string) => [
  { Name, Value },
  { Name: `${Name}_verified`, Value: 'true' },
];

export const setVerifiedContact = (user: PoolUser, kind: ContactKind, contact: string) =>
  cognito().send(
    new AdminUpdateUserAttributesCommand({
      ...user,
      UserAttributes: verifiedAttributes(kind === 'phone' ? 'phone_number' : 'email', contact),
    }),
  );

/** A blank value deletes an attribute. */
export const removePhone = (user: PoolUser) =>
  cognito().send(
    new AdminUpdateUserAttributesCommand({ ...user, UserAttributes: [{ Name: 'phone_number', Value: '' }] }),
  );

/** Returns the new user's id. No invitation is mailed. */
export async function createPoolUser(UserPoolId: string, email: string) {
  const command = new AdminCreateUserCommand({
    UserPoolId,
    Username: email,
    UserAttributes: verifiedAttributes('email', email),
    MessageAction: 'SUPPRESS',
  });
  return (await cognito().send(command)).User?.Username ?? '';
}

const providerUser = (provider: Provider, subject: string) => ({
  ProviderName: provider,
  ProviderAttributeName: 'Cognito_Subject',
  ProviderAttributeValue: subject,
});

export function linkIdentity({ UserPoolId, Username }: PoolUser, provider: Provider, subject: string) {
  const DestinationUser = { ProviderName: 'Cognito', ProviderAttributeValue: Username };
  const SourceUser = providerUser(provider, subject);
  return cognito().send(new AdminLinkProviderForUserCommand({ UserPoolId, DestinationUser, SourceUser }));
}

export const unlinkIdentity = (UserPoolId: string, provider: Provider, subject: string) =>
  cognito()
    .send(new AdminDisableProviderForUserCommand({ UserPoolId, User: providerUser(provider, subject) }))
    .catch(ignoreUserNotFound);

export const revokeRefreshTokens = (user: PoolUser) =>
  cognito().send(new AdminUserGlobalSignOutCommand(user));
