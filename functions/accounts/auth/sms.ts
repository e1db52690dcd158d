import {
  ConflictException,
  PinpointSMSVoiceV2Client,
  SendTextMessageCommand,
} from '@aws-sdk/client-pinpoint-sms-voice-v2';
import { contactNoticeText, smsText } from '#shared/accounts/auth/codes';
import type { SmsConfig } from '#shared/config';
import { msg } from '#shared/text/messages';
import { DAY, HOUR } from '#shared/time';
import { findBrandName } from '../../platform/brand';
import { ApiError } from '../../platform/errors';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { log, now, sdkClient, setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { newCode } from './new-code';
import { hashContact, consumeSmsPermit } from './store';

const PER_HOUR: RateLimit = { name: 'sms-hour', max: 5, window: HOUR };
const PER_DAY: RateLimit = { name: 'sms-day', max: 10, window: DAY };

const messaging = sdkClient('sms-voice', PinpointSMSVoiceV2Client);

class SmsRefused extends ApiError {
  constructor(message: string) {
    super(409, 'sms_refused', message);
  }
}

/** For a code requested from Cognito, whose caller may have bypassed our API's rate limit. */
export const requireSmsPermit = (phone: string) =>
  transact([consumeSmsPermit(phone, now(), new SmsRefused(msg('Ask for the code on our login page.')))]);

function smsConfigFor(phone: string) {
  const sms = JSON.parse(setting('SMS')) as SmsConfig | null;
  return sms?.dialCodes.some((prefix) => phone.startsWith(prefix)) ? sms : undefined;
}

/** Applies the SMS rate limits. Every code passes through here, whether we or Cognito send it. */
export async function consumeSmsRateLimits(phone: string) {
  const sms = smsConfigFor(phone);
  if (!sms) throw new SmsRefused(msg('We cannot send codes to that number.'));
  // Per-number limits come first, so that one number cannot exhaust the shared daily budget.
  await transact([
    consumeRateLimit(PER_HOUR, hashContact(phone)),
    consumeRateLimit(PER_DAY, hashContact(phone)),
  ]);
  const budget = { name: 'sms-budget', max: sms.dailyLimit, window: DAY };
  await transact([
    consumeRateLimit(budget, 'all', {
      orElse: new SmsRefused(msg('We cannot send more codes today. Please try tomorrow.')),
    }),
  ]);
  return sms;
}

/** The number has opted out, is blocked, or is not verified while the account is in the sandbox. */
function explainRefusal(error: unknown): never {
  if (!(error instanceof ConflictException && error.Reason?.startsWith('DESTINATION_'))) throw error;
  log().warn('A text message was refused', { reason: error.Reason });
  throw new SmsRefused(msg('We cannot send codes to that number.'));
}

/** India's local route drops an SMS without a DLT template, so those go by the international route. */
function sendText({ sender, dlt }: SmsConfig, phone: string, text: string, templateId?: string) {
  const needsTemplate = dlt && phone.startsWith('+91');
  return messaging()
    .send(
      new SendTextMessageCommand({
        DestinationPhoneNumber: phone,
        OriginationIdentity: needsTemplate && !templateId ? undefined : sender,
        MessageType: 'TRANSACTIONAL',
        MessageBody: text,
        DestinationCountryParameters:
          needsTemplate && templateId
            ? { IN_ENTITY_ID: dlt.entityId, IN_TEMPLATE_ID: templateId }
            : undefined,
      }),
    )
    .catch(explainRefusal);
}

/** India's carriers drop a text that differs from its DLT template, which was registered with the configured name. */
export const findNameForSms = async () =>
  (JSON.parse(setting('SMS')) as SmsConfig | null)?.dlt ? setting('BRAND_NAME') : findBrandName();

/** Sends a new code and returns it. */
export async function sendSmsCode(phone: string) {
  const [sms, code] = [await consumeSmsRateLimits(phone), newCode()];
  await sendText(sms, phone, smsText(code, await findNameForSms()), sms.dlt?.templateId);
  return code;
}

/** Not rate limited, or an intruder could suppress it. Each notice follows a code that was rate limited. */
export async function sendContactNotice(phone: string) {
  const sms = smsConfigFor(phone);
  if (!sms) return;
  await sendText(sms, phone, contactNoticeText(await findNameForSms()), sms.dlt?.noticeTemplateId).catch(
    (error: unknown) => {
      if (!(error instanceof SmsRefused)) throw error;
    },
  );
}
