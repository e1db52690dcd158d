import { createRemoteJWKSet, errors, jwtVerify } from 'jose';
import * as z from 'zod';
import { InvalidToken } from './errors';
import { now, perFunction, setting } from './runtime';

export interface Login {
  userId: string;
  /** Cognito's `origin_jti`, which a login keeps through every refresh. */
  sessionId: string;
  /** When the person logged in, in epoch seconds. */
  authTime: number;
}

/** The signature and issuer were valid, so the token still identifies its login. */
export class ExpiredToken extends InvalidToken {
  constructor(readonly login: Login) {
    super();
  }
}

const claims = z.object({
  sub: z.string(),
  token_use: z.literal('access'),
  client_id: z.string(),
  origin_jti: z.string(),
  auth_time: z.number(),
});

const poolKeys = perFunction(() => createRemoteJWKSet(new URL(setting('TOKEN_KEYS_URL'))));

/** Failing to fetch the pool's keys is a server error, and must not log the student out. */
const isTokenError = (error: unknown) =>
  error instanceof errors.JOSEError &&
  error.code !== errors.JOSEError.code &&
  !(error instanceof errors.JWKSTimeout);

/**
 * The functions verify tokens themselves. A gateway authorizer is all or nothing per route, while some
 * operations serve both visitors and students; nor could it tell that a session has ended.
 */
export async function verifyToken(authorization: string): Promise<Login> {
  const token = authorization.replace(/^Bearer +/i, '');
  const options = { issuer: setting('TOKEN_ISSUER'), algorithms: ['RS256'], currentDate: new Date(now()) };
  const { payload } = await jwtVerify(token, poolKeys(), options).catch((error: unknown) => {
    if (error instanceof errors.JWTExpired) throw new ExpiredToken(loginFromClaims(error.payload));
    throw isTokenError(error) ? new InvalidToken() : error;
  });
  return loginFromClaims(payload);
}

function loginFromClaims(payload: unknown): Login {
  const { data } = claims.safeParse(payload);
  if (data?.client_id !== setting('USER_POOL_CLIENT_ID')) throw new InvalidToken();
  return { userId: data.sub, sessionId: data.origin_jti, authTime: data.auth_time };
}
