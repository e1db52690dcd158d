import { notEmulated, ServiceError } from '../services';
import { sendCode, consumeCode } from './codes';
import { type Pool, POOL_NAME, verifierFor } from './pool';
import { makeVerifier } from './srp';
import type { Tokens } from './tokens';

type Fields<Name extends string> = Record<Name, string>;

export const passwordActions = (pool: Pool, tokens: Tokens) => ({
  ForgotPassword: ({ Username, ClientMetadata }: Fields<'Username'> & { ClientMetadata?: object }) =>
    pool.withLock(async () => {
      const user = await pool.get(Username);
      if (user.attributes.email_verified !== 'true') {
        throw new ServiceError(
          'InvalidParameterException',
          'Cannot reset password for the user as there is no registered/verified email or phone_number',
        );
      }
      return {
        CodeDeliveryDetails: await sendCode(
          pool,
          'reset',
          'CustomMessage_ForgotPassword',
          user,
          ClientMetadata,
        ),
      };
    }),

  ConfirmForgotPassword: ({
    Username,
    ConfirmationCode,
    Password,
  }: Fields<'Username' | 'ConfirmationCode' | 'Password'>) =>
    pool.withLock(async () => {
      const user = await pool.get(Username);
      consumeCode(pool, 'reset', user, ConfirmationCode);
      await pool.save({ ...user, password: verifierFor(user.id, Password) });
      await pool.trigger('postConfirmation', 'PostConfirmation_ConfirmForgotPassword', user);
      return {};
    }),

  /** Emulated only as far as the custom message trigger, which rejects the call. */
  async UpdateUserAttributes({ AccessToken }: Fields<'AccessToken'>) {
    await pool.trigger(
      'customMessage',
      'CustomMessage_UpdateUserAttribute',
      await tokens.holderOf(AccessToken),
    );
    throw notEmulated('a change of attributes');
  },

  ChangePassword: ({
    AccessToken,
    PreviousPassword,
    ProposedPassword,
  }: Fields<'AccessToken' | 'PreviousPassword' | 'ProposedPassword'>) =>
    pool.withLock(async () => {
      const user = await tokens.holderOf(AccessToken);
      if (makeVerifier(POOL_NAME, user.id, PreviousPassword, user.password).value !== user.password?.value) {
        throw new ServiceError('NotAuthorizedException', 'Incorrect username or password.');
      }
      await pool.save({ ...user, password: verifierFor(user.id, ProposedPassword) });
      return {};
    }),
});
