import type { MailEvent } from '#functions/platform/mail-events';
import { DAY } from '#shared/time';
import { notEmulated, type Service, ServiceError } from './services';
import type { Cloud } from './types';

interface SendEmail {
  Destination: { ToAddresses: string[] };
  ConfigurationSetName?: string;
  Content: {
    Simple: {
      Subject: { Data: string };
      Body: { Html: { Data: string } };
      Headers?: { Name: string; Value: string }[];
      Attachments?: { FileName: string }[];
    };
  };
}

type Parts = Pick<Cloud, 'inbox' | 'account' | 'clock' | 'functions'>;

/** The events of SES's mailbox simulator, whose addresses take a label: `bounce+asha@simulator.amazonses.com`. */
function simulate({ functions }: Parts, emailAddress: string, configurationSet: string) {
  const outcome = /^(bounce|complaint)(\+[^@]*)?@simulator\.amazonses\.com$/.exec(emailAddress)?.[1];
  const [mail, recipients] = [{ tags: { 'ses:configuration-set': [configurationSet] } }, [{ emailAddress }]];
  const publish = (detailType: string, event: MailEvent) => functions.publish('aws.ses', detailType, event);
  if (outcome === 'bounce')
    publish('Email Bounced', { mail, bounce: { bounceType: 'Permanent', bouncedRecipients: recipients } });
  if (outcome === 'complaint')
    publish('Email Complaint Received', {
      mail,
      complaint: { complaintFeedbackType: 'abuse', complainedRecipients: recipients },
    });
}

export function sesService(parts: Parts, configurationSet?: string): Service {
  const { inbox, account, clock } = parts;
  const sentAt: number[] = [];
  return async (request) => {
    while ((sentAt[0] ?? Infinity) <= clock.now() - DAY) sentAt.shift();
    if (request.url.endsWith('/v2/email/account'))
      return Response.json({
        SendingEnabled: true,
        ProductionAccessEnabled: !account.isSandboxed,
        SendQuota: {
          Max24HourSend: account.mailsPerDay,
          MaxSendRate: account.mailsPerSecond,
          SentLast24Hours: sentAt.length,
        },
      });
    if (!request.url.endsWith('/v2/email/outbound-emails')) throw notEmulated(request.url);
    const { Destination, Content, ConfigurationSetName: set } = (await request.json()) as SendEmail;
    if (set && set !== configurationSet)
      throw new ServiceError('NotFoundException', `Configuration set <${set}> does not exist.`, {}, 404);
    if (account.isMailThrottled || sentAt.length >= account.mailsPerDay)
      throw new ServiceError('TooManyRequestsException', 'The sending quota is exceeded.', {}, 429);
    const { Subject, Body, Headers, Attachments } = Content.Simple;
    const message = {
      channel: 'email',
      subject: Subject.Data,
      body: Body.Html.Data,
      headers: Headers && Object.fromEntries(Headers.map(({ Name, Value }) => [Name, Value])),
      attachments: Attachments?.map(({ FileName }) => FileName),
    } as const;
    for (const to of Destination.ToAddresses) {
      sentAt.push(clock.now());
      await inbox.deliver({ ...message, to });
      if (set) simulate(parts, to, set);
    }
    return Response.json({});
  };
}
