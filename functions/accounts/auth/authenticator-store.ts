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
  /** The TOTP secret, encrypted. */
  sealedSecret?: string;
  /** The TOTP secret in plain text, as format 1 stored it. Encrypted on its next use. */
  secret?: string;
  /** The time step of the last accepted code. Absent until the first code completes the set-up. */
  lastStep?: number;
  setUpCodeHash?: string;
  setUpUntil?: number;
  /** The session that entered the set-up code. */
  setUpSessionId?: string;
}

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'AUTHENTICATOR' });

export const findAuthenticator = (userId: string) =>
  getItem<Authenticator>(key(userId), { consistent: true });

/** Replaces any existing authenticator. */
export const putAuthenticator = (userId: string, authenticator: Authenticator) =>
  put({ ...key(userId), type: 'authenticator', ...authenticator });

export const beginAuthenticatorSetUp = (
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

/** Replay protection: each TOTP code works once, so a code seen by an onlooker is useless. */
export function consumeTimeStep(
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
