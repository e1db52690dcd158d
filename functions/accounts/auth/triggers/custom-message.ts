import type { CustomMessageTriggerEvent } from 'aws-lambda';
import { escapeUTF8 } from 'entities/escape';
import { RESET_CODE_LIFETIME, smsText } from '#shared/accounts/auth/codes';
import { safeRedirectPath } from '#shared/site-path';
import { LANGUAGE_PARAMETER, SOURCE_LANGUAGE } from '#shared/text/languages';
import { msg, phrase, toPhrase } from '#shared/text/messages';
import { findLetterhead } from '../../../platform/brand';
import { mailHtml, mailLink } from '../../../platform/mail-html';
import { getParameter } from '../../../platform/parameters';
import { now, setting } from '../../../platform/runtime';
import { findTranslator } from '../../../platform/translator';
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
  action: msg('Confirm your email'),
  query: { mode: 'verifyEmail' },
  footnote: msg('The link and the code work for 24 hours. If you did not sign up, ignore this message.'),
});

/** Cognito cannot check a reset code without consuming it, so the link carries the expiry time. */
const resetMail = (): Mail => ({
  action: msg('Reset your password'),
  query: { mode: 'resetPassword', expires: String(now() + RESET_CODE_LIFETIME) },
  footnote: msg('The link and the code work for one hour. If you did not ask for this, ignore this message.'),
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

  const [brand = { name: setting('BRAND_NAME') }, siteUrl, { translate, language }] = await Promise.all([
    findLetterhead(),
    getParameter('site-url'),
    findTranslator(event.request.clientMetadata?.language),
  ]);
  const inLanguage = language !== SOURCE_LANGUAGE && { [LANGUAGE_PARAMETER]: language };
  const fields = new URLSearchParams({ ...query, ...returnPathOf(event), ...inLanguage, user }).toString();
  // Cognito substitutes the code placeholder after this returns, so it must stay unencoded.
  const link = `${siteUrl}/user-management?${fields}&oobCode=${code}`;
  // The student's name is left out: until the address is confirmed, a stranger may have typed it.
  event.response.emailSubject = translate(
    phrase('{action} for {academy}', { action: toPhrase(action), academy: brand.name }),
  );
  event.response.emailMessage = mailHtml(
    [
      `${mailLink(link, translate(action), brand)}, ${escapeUTF8(translate(msg('or enter this code:')))} <strong>${code}</strong>`,
      escapeUTF8(translate(footnote)),
    ],
    brand,
    siteUrl,
  );
  return event;
}
