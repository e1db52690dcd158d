import { DAY } from '#shared/time';
import type { AccountQuotas } from './account';
import type { Clock } from './clock';
import type { Inbox } from './inbox';
import { notEmulated, type Service } from './services';

interface SendEmail {
  Destination: { ToAddresses: string[] };
  Content: {
    Simple: {
      Subject: { Data: string };
      Body: { Html: { Data: string } };
      Attachments?: { FileName: string }[];
    };
  };
}

export function sesService(inbox: Inbox, account: AccountQuotas, clock: Clock): Service {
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
    const { Destination, Content } = (await request.json()) as SendEmail;
    const { Subject, Body, Attachments } = Content.Simple;
    const attachments = Attachments?.map(({ FileName }) => FileName);
    for (const to of Destination.ToAddresses) {
      sentAt.push(clock.now());
      await inbox.deliver({ channel: 'email', to, subject: Subject.Data, body: Body.Html.Data, attachments });
    }
    return Response.json({});
  };
}
