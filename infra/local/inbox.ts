import { randomUUID } from 'node:crypto';
import { sortable } from '#functions/platform/table/schema';
import type { Clock } from './clock';
import type { EmulatorState } from './state';

export interface Message {
  channel: 'email' | 'sms' | 'push';
  to: string;
  subject?: string;
  body: string;
  /** The attachments' file names. */
  attachments?: string[];
  /** A mail's own headers, such as `List-Unsubscribe`. */
  headers?: Record<string, string>;
  /** Where a tap on a push leads. */
  path?: string;
  sentAt: number;
}

const MAX_LISTED = 500;

/** Where every e-mail, SMS and push ends up, in place of a real recipient. */
export function createInbox(state: EmulatorState, clock: Clock) {
  const messages = state.store<Message>('inbox');
  let count = 0;
  return {
    deliver(message: Omit<Message, 'sentAt'>) {
      const sentAt = clock.now();
      return messages.put(`${sortable(sentAt)}#${sortable(count++)}#${randomUUID()}`, { ...message, sentAt });
    },
    newestFirst: () => messages.values({ reverse: true, limit: MAX_LISTED }).all(),
  };
}

export type Inbox = ReturnType<typeof createInbox>;
