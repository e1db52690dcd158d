import { randomBytes } from 'node:crypto';
import { MINUTE } from '#shared/time';
import { notEmulated, ServiceError } from '../services';
import { customAuth } from './custom-auth';
import { type Pool, POOL_NAME } from './pool';
import { challenge } from './srp';
import type { Tokens } from './tokens';

const CHALLENGE_TIMEOUT = 3 * MINUTE;

type Fields = Partial<Record<string, string>>;

const wrongPassword = () => new ServiceError('NotAuthorizedException', 'Incorrect username or password.');

export function signInActions(pool: Pool, tokens: Tokens) {
  const open = new Map<string, ReturnType<typeof challenge> & { userId: string }>();
  const custom = customAuth(pool, tokens);

  return {
    async InitiateAuth({ AuthFlow, AuthParameters }: { AuthFlow: string; AuthParameters: Fields }) {
      if (AuthFlow === 'CUSTOM_AUTH') return custom.begin(await pool.get(AuthParameters.USERNAME ?? ''));
      if (AuthFlow !== 'USER_SRP_AUTH') throw notEmulated(`the ${AuthFlow} flow`);
      const { USERNAME = '', SRP_A = '' } = AuthParameters;
      if (!/^[\da-f]{1,800}$/i.test(SRP_A))
        throw new ServiceError('InvalidParameterException', 'SRP_A is not valid');
      const user = await pool.get(USERNAME);
      if (!user.password) throw wrongPassword();

      const secretBlock = randomBytes(48).toString('base64');
      const srp = challenge(user.password, SRP_A);
      open.set(secretBlock, { ...srp, userId: user.id });
      setTimeout(() => open.delete(secretBlock), CHALLENGE_TIMEOUT).unref();
      return {
        ChallengeName: 'PASSWORD_VERIFIER',
        ChallengeParameters: {
          SALT: user.password.salt,
          SECRET_BLOCK: secretBlock,
          SRP_B: srp.serverPublic,
          USERNAME: user.id,
          USER_ID_FOR_SRP: user.id,
        },
      };
    },

    async RespondToAuthChallenge(input: {
      ChallengeName: string;
      ChallengeResponses: Fields;
      Session?: string;
    }) {
      if (input.ChallengeName === 'CUSTOM_CHALLENGE')
        return custom.answer(input.Session ?? '', input.ChallengeResponses.ANSWER ?? '');
      if (input.ChallengeName !== 'PASSWORD_VERIFIER')
        throw notEmulated(`the ${input.ChallengeName} challenge`);
      const {
        PASSWORD_CLAIM_SECRET_BLOCK: block = '',
        PASSWORD_CLAIM_SIGNATURE = '',
        TIMESTAMP = '',
      } = input.ChallengeResponses;
      const srp = open.get(block);
      open.delete(block);
      if (!srp) throw wrongPassword();

      const signed = [
        Buffer.from(POOL_NAME + srp.userId),
        Buffer.from(block, 'base64'),
        Buffer.from(TIMESTAMP),
      ];
      if (!srp.proves(PASSWORD_CLAIM_SIGNATURE, Buffer.concat(signed))) throw wrongPassword();
      if ((await pool.get(srp.userId)).status !== 'CONFIRMED') {
        throw new ServiceError('UserNotConfirmedException', 'User is not confirmed.');
      }
      return { AuthenticationResult: (await tokens.logIn(srp.userId)).tokens, ChallengeParameters: {} };
    },

    GetTokensFromRefreshToken: async ({ RefreshToken }: { RefreshToken: string }) => ({
      AuthenticationResult: await tokens.refresh(RefreshToken),
    }),

    RevokeToken: ({ Token }: { Token: string }) => tokens.revoke(Token).then(() => ({})),
  };
}
