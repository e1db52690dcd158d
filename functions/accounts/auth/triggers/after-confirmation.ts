import type { PostConfirmationTriggerEvent } from 'aws-lambda';
import { revokeAllLogins } from '../../../platform/caller';
import { invalidate } from '../../../platform/invalidations';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { changeProfile, findProfile } from '../../account';
import { createAccountProfile } from '../create-account-profile';
import { revokeRefreshTokens, scramblePassword } from '../pool';
import { isContested, clearContested } from '../store';

export async function afterConfirmation(event: PostConfirmationTriggerEvent) {
  const { userAttributes } = event.request;
  const { sub: id = '', phone_number: phone = '', email: contact = phone } = userAttributes;
  const user = { UserPoolId: event.userPoolId, Username: event.userName };

  if (event.triggerSource === 'PostConfirmation_ConfirmForgotPassword') {
    await transact([
      revokeAllLogins(id, now(), 'passwordReset'),
      clearContested(contact),
      invalidate(id, 'me'),
    ]);
    await revokeRefreshTokens(user);
    if ((await findProfile(id))?.lacksPassword) await transact([changeProfile(id, { lacksPassword: false })]);
    return event;
  }
  const isPasswordDiscarded = await isContested(contact);
  if (isPasswordDiscarded) {
    await scramblePassword(user);
    await transact([revokeAllLogins(id, now())]);
  }
  await createAccountProfile(userAttributes, { isPasswordDiscarded });
  return event;
}
