import { randomBytes } from 'node:crypto';
import { SMS_CODE_LIFETIME } from '#shared/accounts/auth/codes';
import { ServiceError } from '../services';
import type { Pool, PoolUser } from './pool';
import type { Tokens } from './tokens';

const challengeName = 'CUSTOM_CHALLENGE';

interface Challenge {
  privateChallengeParameters: object;
  publicChallengeParameters: object;
  challengeMetadata?: string;
}

/** The CUSTOM_AUTH flow, in which the triggers decide everything. */
export function customAuth(pool: Pool, tokens: Tokens) {
  const open = new Map<string, Challenge & { user: PoolUser; session: object[]; expiresAt: number }>();
  const { clock } = pool.parts;

  async function next(user: PoolUser, session: object[] = []) {
    const { issueTokens, failAuthentication } = await pool.trigger<Record<string, boolean>>(
      'defineAuthChallenge',
      'DefineAuthChallenge_Authentication',
      user,
      { session },
    );
    if (failAuthentication)
      throw new ServiceError('NotAuthorizedException', 'Incorrect username or password.');
    if (issueTokens)
      return { AuthenticationResult: (await tokens.logIn(user.id)).tokens, ChallengeParameters: {} };

    const challenge = await pool.trigger<Challenge>(
      'createAuthChallenge',
      'CreateAuthChallenge_Authentication',
      user,
      { challengeName, session },
    );
    const Session = randomBytes(48).toString('base64url');
    open.set(Session, { ...challenge, user, session, expiresAt: clock.now() + SMS_CODE_LIFETIME });
    return {
      ChallengeName: challengeName,
      Session,
      ChallengeParameters: { ...challenge.publicChallengeParameters, USERNAME: user.id },
    };
  }

  /** A session can be answered once. */
  async function answer(Session: string, challengeAnswer: string) {
    const asked = open.get(Session);
    open.delete(Session);
    if (!asked || asked.expiresAt <= clock.now())
      throw new ServiceError('NotAuthorizedException', 'Invalid session for the user, session is expired.');
    const { user, session, privateChallengeParameters, challengeMetadata } = asked;
    const { answerCorrect } = await pool.trigger<{ answerCorrect: boolean }>(
      'verifyAuthChallengeResponse',
      'VerifyAuthChallengeResponse_Authentication',
      user,
      { privateChallengeParameters, challengeAnswer },
    );
    return next(user, [...session, { challengeName, challengeResult: answerCorrect, challengeMetadata }]);
  }

  return { begin: next, answer };
}
