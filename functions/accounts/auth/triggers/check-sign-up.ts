import type { PreSignUpTriggerEvent } from 'aws-lambda';
import { isPhone } from '#shared/accounts/phone';
import { emailProblem, INVALID_PHONE, nameProblem } from '#shared/accounts/validation';
import { warnOfDuplicate } from './warn-of-duplicate';

function contactProblem({ email, phone_number: phone }: Partial<Record<string, string>>) {
  // A second contact would be reserved unverified, which lets someone squat on a stranger's.
  if (email && phone) return 'Sign up with an email or a number, not both';
  if (phone) return isPhone(phone) ? undefined : INVALID_PHONE;
  return email?.toLowerCase().endsWith('.invalid') ? emailProblem('invalid') : emailProblem(email ?? '');
}

/** Anyone can call Cognito without our form, so the form's rules are enforced here. */
export async function checkSignUp(event: PreSignUpTriggerEvent) {
  if (event.triggerSource === 'PreSignUp_AdminCreateUser') return event;
  // All users are native. A social user gets here only if Cognito missed the link, and should retry.
  if (event.triggerSource === 'PreSignUp_ExternalProvider') throw new Error('Please try again');
  const { userAttributes } = event.request;
  const problem = nameProblem(userAttributes.name ?? '') ?? contactProblem(userAttributes);
  if (problem) throw new Error(problem);
  if (userAttributes.email) await warnOfDuplicate(userAttributes.email);
  return event;
}
