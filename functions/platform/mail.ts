import { GetAccountCommand, SendEmailCommand, SESv2Client } from '@aws-sdk/client-sesv2';
import { escapeUTF8 } from 'entities/escape';
import { findLetterhead } from './brand';
import { mailHtml, mailLink } from './mail-html';
import { getParameter } from './parameters';
import { sdkClient, setting } from './runtime';

const ses = sdkClient('ses', SESv2Client);

const UNLIMITED = -1;

/** Every field is plain text, not HTML. */
export interface MailContent {
  subject: string;
  paragraphs: string[];
  link: { label: string; path: string };
}

interface Mail extends MailContent {
  to: string;
  pdf?: { fileName: string; bytes: Uint8Array };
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

/** Does nothing if SES is off. Call it from a task, so that an SES failure is retried. */
export async function sendMail({ to, subject, paragraphs, link, pdf }: Mail) {
  const from = setting('MAIL_FROM');
  if (!from) return;
  const [brand = { name: setting('BRAND_NAME') }, siteUrl] = await Promise.all([
    findLetterhead(),
    getParameter('site-url'),
  ]);
  const url = siteUrl + link.path;
  const html = mailHtml(
    [...paragraphs.map(escapeUTF8), mailLink(escapeUTF8(url), link.label, brand)],
    brand,
    siteUrl,
  );
  const text = [...paragraphs, `${link.label}: ${url}`, brand.name];

  await ses().send(
    new SendEmailCommand({
      FromEmailAddress: `=?UTF-8?B?${Buffer.from(brand.name).toString('base64')}?= <${from}>`,
      Destination: { ToAddresses: [to] },
      Content: {
        Simple: {
          Subject: utf8(subject),
          Body: { Html: utf8(html), Text: utf8(text.join('\n\n')) },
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
    }),
  );
}
