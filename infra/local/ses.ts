import type { AccountQuotas } from './account';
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

export const sesService =
  (inbox: Inbox, account: AccountQuotas): Service =>
  async (request) => {
    if (request.url.endsWith('/v2/email/account'))
      return Response.json({ SendingEnabled: true, ProductionAccessEnabled: !account.isSandboxed });
    if (!request.url.endsWith('/v2/email/outbound-emails')) throw notEmulated(request.url);
    const { Destination, Content } = (await request.json()) as SendEmail;
    const { Subject, Body, Attachments } = Content.Simple;
    const attachments = Attachments?.map(({ FileName }) => FileName);
    for (const to of Destination.ToAddresses) {
      await inbox.deliver({ channel: 'email', to, subject: Subject.Data, body: Body.Html.Data, attachments });
    }
    return Response.json({});
  };
