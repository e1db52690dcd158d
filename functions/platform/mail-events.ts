import type { EventBridgeEvent } from 'aws-lambda';
import { suppress } from './mail-suppression';
import { setting } from './runtime';
import { transact } from './table';

type Recipients = { emailAddress: string }[];

export interface MailEvent {
  mail: { tags?: Record<string, string[]> };
  bounce?: { bounceType: string; bouncedRecipients: Recipients };
  complaint?: { complaintFeedbackType?: string; complainedRecipients: Recipients };
}

/** A full mailbox bounces too, but only for a while. */
export async function recordMailEvent({ detail }: EventBridgeEvent<string, MailEvent>) {
  const { mail, bounce, complaint } = detail;
  // Every stack in the AWS account gets every stack's events.
  if (!mail.tags?.['ses:configuration-set']?.includes(setting('STACK_NAME'))) return;
  const writes = [
    ...(bounce?.bounceType === 'Permanent'
      ? bounce.bouncedRecipients.map(({ emailAddress }) => suppress(emailAddress, 'bounce'))
      : []),
    ...(complaint && complaint.complaintFeedbackType !== 'not-spam'
      ? complaint.complainedRecipients.map(({ emailAddress }) => suppress(emailAddress, 'complaint'))
      : []),
  ];
  for (const write of writes) await transact([write]);
}
