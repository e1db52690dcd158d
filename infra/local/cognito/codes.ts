import { randomInt } from 'node:crypto';
import { RESET_CODE_LIFETIME } from '#shared/accounts/auth/codes';
import { DAY, HOUR } from '#shared/time';
import { ServiceError } from '../services';
import type { Pool, PoolUser } from './pool';

const CODE_PLACEHOLDER = '{####}';
const CODES_PER_HOUR = 5;

interface CustomMessage {
  emailSubject?: string;
  emailMessage?: string;
  smsMessage?: string;
}

async function compose(pool: Pool, source: string, user: PoolUser, clientMetadata?: object) {
  const request = { codeParameter: CODE_PLACEHOLDER, clientMetadata };
  const { emailSubject, emailMessage, smsMessage } = await pool.trigger<CustomMessage>(
    'customMessage',
    source,
    user,
    request,
  );
  if ((emailSubject || emailMessage) && !pool.parts.usesSes) {
    throw new ServiceError(
      'InvalidLambdaResponseException',
      'A custom e-mail needs EmailSendingAccount DEVELOPER',
    );
  }
  // Cognito quietly falls back to its own text when a custom one lacks the code.
  const body = user.attributes.email ? emailMessage : smsMessage;
  return body?.includes(CODE_PLACEHOLDER)
    ? { subject: emailSubject, body }
    : { subject: 'Your verification code', body: `Your verification code is ${CODE_PLACEHOLDER}.` };
}

const LIFETIMES = { signUp: DAY, reset: RESET_CODE_LIFETIME };

type Purpose = keyof typeof LIFETIMES;

/** Saves the user with a new code, replacing any earlier one for the same purpose, and sends the code. */
export async function sendCode(
  pool: Pool,
  purpose: Purpose,
  source: string,
  user: PoolUser,
  clientMetadata?: object,
) {
  const { clock, inbox } = pool.parts;
  const recent = (user.codes?.[purpose]?.sentAt ?? []).filter((time) => time > clock.now() - HOUR);
  if (recent.length > CODES_PER_HOUR)
    throw new ServiceError('LimitExceededException', 'Attempt limit exceeded, please try after some time.');

  const { subject, body } = await compose(pool, source, user, clientMetadata);
  const { email, phone_number: phone = '' } = user.attributes;
  const value = String(randomInt(1_000_000)).padStart(6, '0');
  const code = { value, expiresAt: clock.now() + LIFETIMES[purpose], sentAt: [...recent, clock.now()] };
  await pool.save({ ...user, codes: { ...user.codes, [purpose]: code } });
  const text = body.replaceAll(CODE_PLACEHOLDER, value);
  await inbox.deliver(
    email ? { channel: 'email', to: email, subject, body: text } : { channel: 'sms', to: phone, body: text },
  );
  return email
    ? { AttributeName: 'email', DeliveryMedium: 'EMAIL' }
    : { AttributeName: 'phone_number', DeliveryMedium: 'SMS' };
}

/** Checks a code and marks it as used on the user, whom the caller then saves. */
export function consumeCode(pool: Pool, purpose: Purpose, user: PoolUser, typed: string) {
  const code = user.codes?.[purpose];
  if (!code || code.value !== typed)
    throw new ServiceError('CodeMismatchException', 'Invalid verification code provided, please try again.');
  if (code.expiresAt <= pool.parts.clock.now())
    throw new ServiceError('ExpiredCodeException', 'Invalid code provided, please request a code again.');
  code.expiresAt = 0;
}
