import { ServiceError } from '../services';
import { sendCode, consumeCode } from './codes';
import { attributesIn, type Pool } from './pool';

interface SignUpInput {
  Username: string;
  Password?: string;
  ClientMetadata?: object;
  UserAttributes?: { Name: string; Value: string }[];
}

export const signUpActions = (pool: Pool) => ({
  SignUp: ({ Username, Password = '', UserAttributes = [], ClientMetadata }: SignUpInput) =>
    pool.withLock(async () => {
      const isPhone = /^\+\d+$/.test(Username);
      if (!isPhone && !/^\S+@\S+$/.test(Username)) {
        throw new ServiceError(
          'InvalidParameterException',
          'Username should be either an email or a phone number.',
        );
      }
      if (await pool.find(Username)) {
        throw new ServiceError('UsernameExistsException', 'An account with the given email already exists.');
      }
      const attributes = attributesIn(UserAttributes);
      const user = pool.newUser({ ...attributes, [isPhone ? 'phone_number' : 'email']: Username }, Password);
      await pool.trigger('preSignUp', 'PreSignUp_SignUp', user);
      const CodeDeliveryDetails = await sendCode(
        pool,
        'signUp',
        'CustomMessage_SignUp',
        user,
        ClientMetadata,
      );
      return { UserConfirmed: false, UserSub: user.id, CodeDeliveryDetails };
    }),

  ResendConfirmationCode: ({ Username, ClientMetadata }: SignUpInput) =>
    pool.withLock(async () => {
      const user = await pool.get(Username);
      if (user.status === 'CONFIRMED')
        throw new ServiceError('InvalidParameterException', 'User is already confirmed.');
      return {
        CodeDeliveryDetails: await sendCode(pool, 'signUp', 'CustomMessage_ResendCode', user, ClientMetadata),
      };
    }),

  ConfirmSignUp: ({ Username, ConfirmationCode }: { Username: string; ConfirmationCode: string }) =>
    pool.withLock(async () => {
      const user = await pool.get(Username);
      if (user.status === 'CONFIRMED') {
        throw new ServiceError(
          'NotAuthorizedException',
          'User cannot be confirmed. Current status is CONFIRMED',
        );
      }
      consumeCode(pool, 'signUp', user, ConfirmationCode);
      await pool.confirm(user);
      return {};
    }),
});
