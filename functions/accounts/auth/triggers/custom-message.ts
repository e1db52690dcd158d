import type { CustomMessageTriggerEvent } from 'aws-lambda';
import { RESET_CODE_LIFETIME, smsText } from '#shared/accounts/auth/codes';
import { safeRedirectPath } from '#shared/site-path';
import { findLetterhead } from '../../../platform/brand';
import { mailHtml, mailLink } from '../../../platform/mail-html';
import { getParameter } from '../../../platform/parameters';
import { now, setting } from '../../../platform/runtime';
import { findProfile, providersOf } from '../../account';
import { isPlaceholder } from '../placeholder-address';
import { consumeSmsRateLimits, findNameForSms, requireSmsPermit } from '../sms';

interface Mail {
  /** The link's label, and the start of the subject. */
  action: string;
  query: Record<string, string>;
  footnote: string;
}

const confirmationMail = (): Mail => ({
  action: 'Confirm your email',
  query: { mode: 'verifyEmail' },
  footnote: 'The link and the code work for 24 hours. If you did not sign up, ignore this message.',
});

/** Cognito cannot check a reset code without consuming it, so the link carries the expiry time. */
const resetMail = (): Mail => ({
  action: 'Reset your password',
  query: { mode: 'resetPassword', expires: String(now() + RESET_CODE_LIFETIME) },
  footnote: 'The link and the code work for one hour. If you did not ask for this, ignore this message.',
});

async function mailFor({ triggerSource, request }: CustomMessageTriggerEvent, email: string) {
  if (triggerSource !== 'CustomMessage_ForgotPassword') return confirmationMail();
  if (isPlaceholder(email)) throw new Error('This account has no email');
  const profile = await findProfile(request.userAttributes.sub ?? '');
  const provider = profile?.provider;
  if (provider && profile.lacksPassword && !profile.choseEmail && providersOf(profile).includes(provider))
    throw new Error(`The account was created using ${provider} Login method. Kindly login with ${provider}`);
  return resetMail();
}

const MAX_PATH_LENGTH = 500;

/** The page that the student came from. It is untrusted input, so only a path on this site is accepted. */
function returnPathOf({ request }: CustomMessageTriggerEvent) {
  const continueUrl = safeRedirectPath(request.clientMetadata?.continueUrl);
  return continueUrl !== '/' && continueUrl.length <= MAX_PATH_LENGTH && { continueUrl };
}

export async function customizeMessage(event: CustomMessageTriggerEvent) {
  if (event.triggerSource === 'CustomMessage_AdminCreateUser') return event;
  // Otherwise any valid token, even a displaced session's, could change the account's contact.
  if (event.triggerSource.endsWith('UserAttribute'))
    throw new Error('A contact is changed on the account page');

  const { codeParameter: code, userAttributes } = event.request;
  const { email: user, phone_number: phone = '' } = userAttributes;
  if (!user) {
    await requireSmsPermit(phone);
    await consumeSmsRateLimits(phone);
    event.response.smsMessage = smsText(code, await findNameForSms());
    return event;
  }

  const { action, query, footnote } = await mailFor(event, user);
  // Cognito fails the call if we return a custom message and the pool does not send through SES.
  if (!setting('MAIL_FROM')) return event;

  const [brand = { name: setting('BRAND_NAME') }, siteUrl] = await Promise.all([
    findLetterhead(),
    getParameter('site-url'),
  ]);
  const fields = new URLSearchParams({ ...query, ...returnPathOf(event), user }).toString();
  // Cognito substitutes the code placeholder after this returns, so it must stay unencoded.
  const link = `${siteUrl}/user-management?${fields}&oobCode=${code}`;
  // The student's name is left out: until the address is confirmed, a stranger may have typed it.
  event.response.emailSubject = `${action} for ${brand.name}`;
  event.response.emailMessage = mailHtml(
    [`${mailLink(link, action, brand)}, or enter this code: <strong>${code}</strong>`, footnote],
    brand,
    siteUrl,
  );
  return event;
}
