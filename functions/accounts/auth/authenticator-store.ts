import {
  all,
  any,
  equals,
  getItem,
  lessThan,
  missing,
  type OrElse,
  put,
  RETRY,
  update,
} from '../../platform/table';

export interface Authenticator {
  /** The app's key, encrypted. */
  sealedSecret?: string;
  /** The app's key in the clear, as format 1 stored it. It is sealed when it is next used. */
  secret?: string;
  /** The time step of the last code that was accepted. Absent until the first, which completes the set-up. */
  lastStep?: number;
  setUpCodeHash?: string;
  setUpUntil?: number;
  /** The session that gave the set-up code. */
  setUpSessionId?: string;
}

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'AUTHENTICATOR' });

export const findAuthenticator = (userId: string) =>
  getItem<Authenticator>(key(userId), { consistent: true });

/** Replaces whatever was set up before. */
export const putAuthenticator = (userId: string, authenticator: Authenticator) =>
  put({ ...key(userId), type: 'authenticator', ...authenticator });

export const beginSetUp = (
  userId: string,
  setUpCodeHash: string,
  setUpSessionId: string,
  sealedSecret: string,
) =>
  update(
    key(userId),
    { set: { setUpSessionId, sealedSecret } },
    { if: equals('setUpCodeHash', setUpCodeHash), orElse: RETRY },
  );

/** A code works once, so one that was seen over a shoulder is of no use. */
export function spendStep(
  userId: string,
  read: Authenticator,
  sealedSecret: string,
  step: number,
  orElse: OrElse,
) {
  const sameKey = read.sealedSecret
    ? equals('sealedSecret', read.sealedSecret)
    : equals('secret', read.secret ?? '');
  const setUpIsOver = { setUpCodeHash: undefined, setUpUntil: undefined, setUpSessionId: undefined };
  return update(
    key(userId),
    { set: { lastStep: step, sealedSecret, secret: undefined, ...setUpIsOver } },
    { if: all(sameKey, any(missing('lastStep'), lessThan('lastStep', step))), orElse },
  );
}
