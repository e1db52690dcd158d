import type {
  CreateAuthChallengeTriggerEvent,
  DefineAuthChallengeTriggerEvent,
  VerifyAuthChallengeResponseTriggerEvent,
} from 'aws-lambda';
import { SMS_CODE_LIFETIME, SMS_CODE_TRIES } from '#shared/accounts/auth/codes';
import { now } from '../../../platform/runtime';
import { sameSecret } from '../../../platform/secrets';
import { requireSmsPermit, sendSmsCode } from '../sms';

// Cognito's built-in SMS login uses eight-digit codes. Here each code allows three attempts and sending is
// rate limited, so one number allows 30 guesses a day.

export function defineChallenge(event: DefineAuthChallengeTriggerEvent) {
  const { session, userAttributes } = event.request;
  const isOurs =
    userAttributes.phone_number_verified === 'true' &&
    session.every(({ challengeName }) => challengeName === 'CUSTOM_CHALLENGE');
  const issueTokens = isOurs && session.at(-1)?.challengeResult === true;
  const failAuthentication = !issueTokens && (!isOurs || session.length >= SMS_CODE_TRIES);
  event.response = {
    issueTokens,
    failAuthentication,
    ...(!issueTokens && !failAuthentication && { challengeName: 'CUSTOM_CHALLENGE' }),
  };
  return event;
}

async function firstChallenge(phone: string) {
  await requireSmsPermit(phone);
  return `${await sendSmsCode(phone)}-${now() + SMS_CODE_LIFETIME}`;
}

/** A retry reads the first challenge's code and expiry from its metadata, which the browser never sees. */
export async function createChallenge(event: CreateAuthChallengeTriggerEvent) {
  const { session, userAttributes } = event.request;
  const metadata =
    session.at(-1)?.challengeMetadata ?? (await firstChallenge(userAttributes.phone_number ?? ''));
  const [code = '', expiresAt = ''] = metadata.split('-');
  event.response = {
    publicChallengeParameters: {},
    privateChallengeParameters: { code, expiresAt },
    challengeMetadata: metadata,
  };
  return event;
}

export function verifyChallenge(event: VerifyAuthChallengeResponseTriggerEvent) {
  const {
    challengeAnswer,
    privateChallengeParameters: { code = '', expiresAt },
  } = event.request;
  event.response.answerCorrect = sameSecret(challengeAnswer, code) && now() < Number(expiresAt);
  return event;
}
