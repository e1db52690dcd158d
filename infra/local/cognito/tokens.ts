import { createPrivateKey, createPublicKey, randomBytes, randomUUID } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import type { Login } from '#functions/platform/token';
import { SECOND, toEpochSeconds } from '#shared/time';
import { ACCESS_TOKEN_LIFETIME, REFRESH_TOKEN_LIFETIME } from '../../token-lifetimes';
import { makeKeyPair } from '../keys';
import { ServiceError } from '../services';
import { CLIENT_ID, type Pool, type PoolUser } from './pool';

/** A URN rather than a URL: it has no port, so that a login survives a restart on another port. */
export const ISSUER = 'urn:academy:local-pool';

const KEY_ID = 'local';

export async function createTokens(pool: Pool) {
  const { state, clock } = pool.parts;
  const keys = await state.once('pool-keys', makeKeyPair);
  const privateKey = createPrivateKey(keys.privateKey);
  const logins = state.store<Login>('pool-logins');

  function sign({ userId, sessionId, authTime }: Login, claims: object) {
    return new SignJWT({ ...claims, origin_jti: sessionId, auth_time: authTime })
      .setProtectedHeader({ alg: 'RS256', kid: KEY_ID })
      .setIssuer(ISSUER)
      .setSubject(userId)
      .setJti(randomUUID())
      .setIssuedAt(toEpochSeconds(clock.now()))
      .setExpirationTime(toEpochSeconds(clock.now() + ACCESS_TOKEN_LIFETIME))
      .sign(privateKey);
  }

  async function issue(login: Login, { id, attributes }: PoolUser) {
    const access = {
      token_use: 'access',
      client_id: CLIENT_ID,
      scope: 'aws.cognito.signin.user.admin',
      username: id,
    };
    return {
      AccessToken: await sign(login, access),
      IdToken: await sign(login, { ...attributes, token_use: 'id', aud: CLIENT_ID, 'cognito:username': id }),
      ExpiresIn: ACCESS_TOKEN_LIFETIME / SECOND,
      TokenType: 'Bearer',
    };
  }

  async function stillSignedIn({ userId, authTime }: Pick<Login, 'userId' | 'authTime'>) {
    const user = await pool.get(userId);
    if (authTime <= (user.signedOutUpTo ?? 0))
      throw new ServiceError('NotAuthorizedException', 'The token has been revoked');
    return user;
  }

  return {
    publicKeys: {
      keys: [{ ...createPublicKey(keys.publicKey).export({ format: 'jwk' }), kid: KEY_ID, alg: 'RS256' }],
    },

    logIn: (userId: string) =>
      pool.withLock(async () => {
        const user = await pool.get(userId);
        // Scripts can log in twice within a second, and the later login must still have the later time.
        const authTime = Math.max(toEpochSeconds(clock.now()), (user.lastAuthTime ?? 0) + 1);
        await pool.save({ ...user, lastAuthTime: authTime });
        const login = { userId, sessionId: randomUUID(), authTime };
        const RefreshToken = randomBytes(48).toString('base64url');
        await logins.put(RefreshToken, login);
        return { login, tokens: { ...(await issue(login, user)), RefreshToken } };
      }),

    async refresh(refreshToken: string) {
      const login = await logins.get(refreshToken);
      if (!login) throw new ServiceError('NotAuthorizedException', 'Refresh Token has been revoked');
      if (login.authTime * SECOND + REFRESH_TOKEN_LIFETIME <= clock.now()) {
        throw new ServiceError('NotAuthorizedException', 'Refresh Token has expired');
      }
      return issue(login, await stillSignedIn(login));
    },

    /** The user that an access token belongs to. */
    async holderOf(accessToken: string) {
      const options = { issuer: ISSUER, currentDate: new Date(clock.now()) };
      const { payload } = await jwtVerify(accessToken, createPublicKey(privateKey), options).catch(() => {
        throw new ServiceError('NotAuthorizedException', 'Invalid Access Token');
      });
      return stillSignedIn({ userId: payload.sub ?? '', authTime: Number(payload.auth_time) });
    },

    revoke: (refreshToken: string) => logins.del(refreshToken),
  };
}

export type Tokens = Awaited<ReturnType<typeof createTokens>>;
