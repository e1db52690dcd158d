import type { Stack } from 'aws-cdk-lib';
import metadata from 'libphonenumber-js/min/metadata';
import type { SmsConfig } from '#shared/config';
import { OperatorError } from '../operator-error';

/** A sender id is registered in one country: India if DLT is set up, or else that of the first dial code. */
function countryOf({ dlt, dialCodes: [dialCode = ''] }: SmsConfig) {
  const [, [country] = []] =
    Object.entries(metadata.country_calling_codes).find(([code]) => dialCode.startsWith(`+${code}`)) ?? [];
  if (dlt) return 'IN';
  if (!country)
    throw new OperatorError(`sms.sender has to be an ARN, since ${dialCode} names no one country.`);
  return country;
}

/** Our own calls may name the sender by its id. Cognito takes only an E.164 number or an ARN. */
export function originationIdentityOf(stack: Stack, sms: SmsConfig) {
  const { sender } = sms;
  if (!sender || /^(arn:|\+\d)/.test(sender)) return sender;
  const arn = (resource: string, resourceName: string) =>
    stack.formatArn({ service: 'sms-voice', resource, resourceName });
  // A sender id has at most 11 characters, so it cannot match these id patterns.
  if (/^pool-\w{12,}$/.test(sender)) return arn('pool', sender);
  if (/^phone-\w{12,}$/.test(sender)) return arn('phone-number', sender);
  return arn('sender-id', `${sender.toUpperCase()}/${countryOf(sms)}`);
}
