import type { PostConfirmationTriggerEvent } from 'aws-lambda';
import { endEveryLogin } from '../../../platform/caller';
import { hint } from '../../../platform/hints';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { changeProfile, findProfile } from '../../account';
import { openAccount } from '../open-account';
import { revokeRefreshTokens, scramblePassword } from '../pool';
import { isContested, settleContest } from '../store';

export async function afterConfirmation(event: PostConfirmationTriggerEvent) {
  const { userAttributes } = event.request;
  const { sub: id = '', phone_number: phone = '', email: contact = phone } = userAttributes;
  const user = { UserPoolId: event.userPoolId, Username: event.userName };

  if (event.triggerSource === 'PostConfirmation_ConfirmForgotPassword') {
    await transact([endEveryLogin(id, now(), 'passwordReset'), settleContest(contact), hint(id, 'me')]);
    await revokeRefreshTokens(user);
    if ((await findProfile(id))?.lacksPassword) await transact([changeProfile(id, { lacksPassword: false })]);
    return event;
  }
  const isPasswordDiscarded = await isContested(contact);
  if (isPasswordDiscarded) {
    await scramblePassword(user);
    await transact([endEveryLogin(id, now())]);
  }
  await openAccount(userAttributes, { isPasswordDiscarded });
  return event;
}
