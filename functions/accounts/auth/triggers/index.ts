import { afterConfirmation } from './after-confirmation';
import { checkSignUp } from './check-sign-up';
import { customizeMessage } from './custom-message';
import { createChallenge, defineChallenge, verifyChallenge } from './phone-login';
import { handleSocialLogin } from './social-login';

/** Keyed by the first part of an event's `triggerSource`. */
const TRIGGERS: Partial<Record<string, (event: never) => object>> = {
  PreSignUp: checkSignUp,
  CustomMessage: customizeMessage,
  PostConfirmation: afterConfirmation,
  DefineAuthChallenge: defineChallenge,
  CreateAuthChallenge: createChallenge,
  VerifyAuthChallengeResponse: verifyChallenge,
  InboundFederation: handleSocialLogin,
};

/** Cognito times out after five seconds and may retry, so every trigger is idempotent. */
export async function handleCognitoTrigger(event: { triggerSource: string }) {
  const answer = TRIGGERS[event.triggerSource.replace(/_.*/, '')];
  if (!answer) throw new Error(`Nothing answers ${event.triggerSource}.`);
  return answer(event as never);
}
