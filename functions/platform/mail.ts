import {
  GetAccountCommand,
  SendEmailCommand,
  SESv2Client,
  SESv2ServiceException,
} from '@aws-sdk/client-sesv2';
import { escapeUTF8 } from 'entities/escape';
import { msg, type Translatable } from '#shared/text/messages';
import { findLetterhead } from './brand';
import { mailHtml, mailLink } from './mail-html';
import { findSuppression } from './mail-suppression';
import { getParameter } from './parameters';
import { sdkClient, setting } from './runtime';
import { findTranslator } from './translator';

const ses = sdkClient('ses', SESv2Client);

/** The SDK sends a call again when its reply is lost, and SES would then deliver twice. */
const sesWithoutRetries = sdkClient('ses', SESv2Client, { maxAttempts: 1 });

const UNLIMITED = -1;

/** Every field is plain text, not HTML. */
export interface MailContent {
  subject: Translatable;
  paragraphs: Translatable[];
  link: { label: Translatable; path: string };
}

interface Mail extends MailContent {
  to: string;
  language?: string;
  pdf?: { fileName: string; bytes: Uint8Array };
  /** The page asks first. Mail programs post to the other path, as RFC 8058 describes. */
  unsubscribe?: { pagePath: string; oneClickPath: string };
}

const utf8 = (Data: string) => ({ Data, Charset: 'UTF-8' });

/** SES counts a rolling 24 hours. In its sandbox it mails only verified addresses, so there the quota is given as 0. */
export async function findMailQuota() {
  const {
    SendQuota = {},
    SendingEnabled,
    ProductionAccessEnabled,
  } = await ses().send(new GetAccountCommand());
  const { Max24HourSend = 0, MaxSendRate = 1, SentLast24Hours = 0 } = SendQuota;
  const perDay = Max24HourSend === UNLIMITED ? Infinity : Max24HourSend;
  return {
    perDay: SendingEnabled && ProductionAccessEnabled ? perDay : 0,
    perSecond: MaxSendRate,
    sentInLastDay: SentLast24Hours,
  };
}

/** SES will not take this message, however often it is sent. */
export const isRefusedMail = (error: unknown) =>
  error instanceof Error && ['MessageRejected', 'BadRequestException'].includes(error.name);

/** SES has answered that it did not take this message, and may take it later. */
export const isDeferredMail = (error: unknown) =>
  error instanceof SESv2ServiceException && error.$fault === 'client' && !isRefusedMail(error);

const toHtml = (text: string) => escapeUTF8(text).replaceAll('\n', '<br>');

async function composeMail({ to, language, subject, link, pdf, unsubscribe, ...mail }: Mail) {
  const [brand = { name: setting('BRAND_NAME') }, siteUrl, { translate }] = await Promise.all([
    findLetterhead(),
    getParameter('site-url'),
    findTranslator(language),
  ]);
  const paragraphs = mail.paragraphs.map((each) => translate(each));
  const links = [
    link,
    ...(unsubscribe ? [{ label: msg('Unsubscribe'), path: unsubscribe.pagePath }] : []),
  ].map((each) => ({ ...each, label: translate(each.label) }));
  const anchors = links.map(({ label, path }) => mailLink(escapeUTF8(siteUrl + path), label, brand));
  const html = mailHtml([...paragraphs.map(toHtml), ...anchors], brand, siteUrl);
  const text = [...paragraphs, ...links.map(({ label, path }) => `${label}: ${siteUrl}${path}`), brand.name];

  return new SendEmailCommand({
    FromEmailAddress: `=?UTF-8?B?${Buffer.from(brand.name).toString('base64')}?= <${setting('MAIL_FROM')}>`,
    Destination: { ToAddresses: [to] },
    ConfigurationSetName: setting('STACK_NAME'),
    Content: {
      Simple: {
        Subject: utf8(translate(subject)),
        Body: { Html: utf8(html), Text: utf8(text.join('\n\n')) },
        Headers: unsubscribe && [
          { Name: 'List-Unsubscribe', Value: `<${siteUrl}${unsubscribe.oneClickPath}>` },
          { Name: 'List-Unsubscribe-Post', Value: 'List-Unsubscribe=One-Click' },
        ],
        Attachments: pdf && [
          {
            FileName: pdf.fileName,
            RawContent: pdf.bytes,
            ContentType: 'application/pdf',
            ContentTransferEncoding: 'BASE64',
          },
        ],
      },
    },
  });
}

/** Does all that can fail before SES is called. The function that it returns calls SES once, and never again. */
export async function prepareMail(mail: Mail) {
  const command = await composeMail(mail);
  return () => sesWithoutRetries().send(command);
}

/**
 * Does nothing if SES is off, or the address has bounced or complained. Mail that guards an account goes even then.
 * Call it from a task, so that an SES failure is retried.
 */
export async function sendMail(mail: Mail, { guardsAccount = false } = {}) {
  if (!setting('MAIL_FROM') || (!guardsAccount && (await findSuppression(mail.to)))) return;
  await ses().send(await composeMail(mail));
}
