import { randomUUID } from 'node:crypto';
import { PROVIDERS } from '#shared/accounts/auth/providers';
import { MIN_SIGN_UP_PASSWORD_LENGTH } from '#shared/accounts/validation';
import type { PoolTrigger } from '../../functions';
import { FUNCTIONS } from '../../functions';
import type { Clock } from '../clock';
import type { Inbox } from '../inbox';
import type { FunctionHost } from '../lambda';
import { createMutex } from '../mutex';
import { ServiceError } from '../services';
import type { KeyValueStore, EmulatorState } from '../state';
import { makeVerifier, type Verifier } from './srp';

export const POOL_NAME = 'local';
export const CLIENT_ID = 'localwebclient';
export const LINK_CLIENT_ID = 'locallinkclient';

export const poolId = (region: string) => `${region}_${POOL_NAME}`;

export interface PoolUser {
  /** Also the user name, since people sign in with a contact. */
  id: string;
  status: 'UNCONFIRMED' | 'FORCE_CHANGE_PASSWORD' | 'CONFIRMED';
  attributes: Record<string, string>;
  password?: Verifier;
  /** Keyed by purpose. */
  codes?: Partial<Record<string, { value: string; expiresAt: number; sentAt: number[] }>>;
  lastAuthTime?: number;
  /** Logins up to this `auth_time` have been signed out. */
  signedOutUpTo?: number;
}

const contactsOf = (user?: PoolUser) =>
  [user?.attributes.email, user?.attributes.phone_number].flatMap((contact) => contact?.toLowerCase() ?? []);

export const attributesIn = (list: { Name: string; Value: string }[]) =>
  Object.fromEntries(list.map(({ Name, Value }) => [Name, Value]));

export function verifierFor(userId: string, password: string) {
  if (password.length < MIN_SIGN_UP_PASSWORD_LENGTH || password !== password.trim()) {
    throw new ServiceError('InvalidPasswordException', 'Password did not conform with policy');
  }
  return makeVerifier(POOL_NAME, userId, password);
}

interface PoolParts {
  region: string;
  /** Whether mail goes through SES, which decides what the message trigger may return. */
  usesSes: boolean;
  state: EmulatorState;
  clock: Clock;
  inbox: Inbox;
  functions: FunctionHost;
}

/** The user pool's directory and triggers, configured as the stack configures the real pool. */
export class Pool {
  readonly #users: KeyValueStore<PoolUser>;
  readonly #idsByContact: KeyValueStore<string>;

  /** A mutex on the directory, so that two sign-ups cannot take one address. */
  readonly withLock = createMutex();

  /** The ids that Cognito would bill as active users only because a function looked them up. */
  readonly billedForLookUp = new Set<string>();

  constructor(readonly parts: PoolParts) {
    this.#users = parts.state.store('pool-users');
    this.#idsByContact = parts.state.store('pool-contacts');
  }

  async find(name: string) {
    return this.#users.get((await this.#idsByContact.get(name.toLowerCase())) ?? name);
  }

  async get(name: string) {
    const user = await this.find(name);
    if (!user) throw new ServiceError('UserNotFoundException', 'User does not exist.');
    return user;
  }

  async save(user: PoolUser) {
    const [before, contacts] = [contactsOf(await this.#users.get(user.id)), contactsOf(user)];
    await this.#users.put(user.id, user);
    for (const contact of contacts) await this.link(contact, user.id);
    for (const old of before) if (!contacts.includes(old)) await this.#idsByContact.del(old);
  }

  /** Makes `name`, a contact or a provider identity, an alias of the user. */
  link(name: string, userId: string) {
    return this.#idsByContact.put(name.toLowerCase(), userId);
  }

  unlink(name: string) {
    return this.#idsByContact.del(name.toLowerCase());
  }

  /** The provider identities linked to this user, as Cognito lists them. */
  async identitiesOf({ id }: PoolUser) {
    const lists = PROVIDERS.map(async (providerName) => {
      const prefix = `${providerName.toLowerCase()}_`;
      const links = await this.#idsByContact.iterator({ gt: prefix, lt: `${prefix}~` }).all();
      return links
        .filter(([name, holder]) => holder === id && !name.includes('@'))
        .map(([name]) => ({ providerName, providerType: providerName, userId: name.slice(prefix.length) }));
    });
    return (await Promise.all(lists)).flat();
  }

  /** The contact's alias is left dangling, which counts as free. */
  remove(user: PoolUser) {
    return this.#users.del(user.id);
  }

  newUser(attributes: Record<string, string>, password?: string): PoolUser {
    const id = randomUUID();
    return {
      id,
      status: 'UNCONFIRMED',
      attributes: { ...attributes, sub: id },
      password: password === undefined ? undefined : verifierFor(id, password),
    };
  }

  async confirm(user: PoolUser) {
    user.status = 'CONFIRMED';
    user.attributes[user.attributes.email ? 'email_verified' : 'phone_number_verified'] = 'true';
    await this.save(user);
    await this.trigger('postConfirmation', 'PostConfirmation_ConfirmSignUp', user);
  }

  /** Calls the function that the manifest names for a trigger, and returns its `response`. */
  async trigger<Answer>(
    trigger: PoolTrigger,
    triggerSource: string,
    user: Pick<PoolUser, 'id' | 'attributes'>,
    request: object = {},
    clientId = CLIENT_ID,
  ) {
    const { functions, region } = this.parts;
    const spec = FUNCTIONS.find(({ poolTriggers }) => poolTriggers?.includes(trigger));
    if (!spec) throw new Error(`The manifest has no function for ${trigger}.`);
    const event = {
      version: '1',
      region,
      userPoolId: poolId(region),
      userName: user.id,
      callerContext: { clientId },
      triggerSource,
      request: { userAttributes: user.attributes, ...request },
      response: {},
    };
    const reply = await functions
      .invoke<{ response?: Answer } | null>(spec.name, event)
      .catch((error: Error) => {
        const message = `${triggerSource.split('_')[0]} failed with error ${error.message}.`;
        throw new ServiceError('UserLambdaValidationException', message);
      });
    if (!reply?.response)
      throw new ServiceError('InvalidLambdaResponseException', 'Unrecognizable lambda output');
    return reply.response;
  }
}
