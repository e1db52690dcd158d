import * as z from 'zod';
import { emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { PUSH_ENDPOINT, SUPPRESSION_REASONS } from './rules';

const channels = z.object({
  isInUse: z.boolean().describe('False in an academy that has no batches, announcements or doubts'),
  mail: z
    .object({ address: z.string(), isOn: z.boolean(), stoppedBy: z.enum(SUPPRESSION_REASONS).optional() })
    .optional()
    .describe('Absent if the student has no address, or the academy sends no mail'),
  pushKey: z.string().describe('The `applicationServerKey` to subscribe with'),
  pushEndpoint: z.string().optional().describe("That of this session's subscription"),
  marketingAgreedAt: time.optional(),
});

export type Channels = z.infer<typeof channels>;

const base64url = (length: number, example: string) =>
  z
    .string()
    .regex(new RegExp(`^[\\w-]{${length}}$`), 'Not a key of a push subscription')
    .meta({ examples: [example] });

const unsubscribeLink = z.object({
  token: z
    .string()
    .max(200)
    .meta({ examples: ['notices-0'] }),
});

export const channelsApi = operations({
  getChannels: {
    summary: 'How announcements and news of classes and doubts reach the student, besides the app',
    method: 'GET',
    path: '/api/notifications/channels',
    access: 'student',
    input: emptyObject,
    output: channels,
  },
  setMail: {
    summary: 'Turns that mail off or on. On also ends a stop that followed a bounce or a complaint.',
    method: 'PUT',
    path: '/api/notifications/channels/mail',
    access: 'student',
    input: z.object({ isOn: z.boolean() }),
    output: emptyObject,
  },
  setMarketing: {
    summary: 'Gives or withdraws consent to offers, and records when',
    method: 'PUT',
    path: '/api/notifications/channels/marketing',
    access: 'student',
    input: z.object({ isOn: z.boolean() }),
    output: emptyObject,
  },
  subscribeToPush: {
    summary: "Sends pushes to this browser's subscription, for as long as this session lasts",
    method: 'PUT',
    path: '/api/notifications/channels/push',
    access: 'student',
    input: z.object({
      endpoint: z
        .string()
        .max(1000)
        .regex(PUSH_ENDPOINT, "This browser's push service is not supported")
        .meta({ examples: ['https://fcm.googleapis.com/fcm/send/0'] }),
      keys: z.object({
        p256dh: base64url(
          87,
          'BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU',
        ),
        auth: base64url(22, 'AAAAAAAAAAAAAAAAAAAAAA'),
      }),
    }),
    output: emptyObject,
  },
  unsubscribeFromPush: {
    summary: 'Stops pushes',
    method: 'DELETE',
    path: '/api/notifications/channels/push',
    access: 'student',
    input: emptyObject,
    output: emptyObject,
  },
  unsubscribe: {
    summary: "One-click unsubscribe (RFC 8058), with a mail's signed token. The body is ignored.",
    method: 'POST',
    path: '/api/notifications/unsubscribe/{token}',
    access: 'signature',
    input: unsubscribeLink,
    output: emptyObject,
  },
  openUnsubscribe: {
    summary: 'Redirects to the page that asks before it unsubscribes. It changes nothing.',
    method: 'GET',
    path: '/api/notifications/unsubscribe/{token}',
    access: 'signature',
    input: unsubscribeLink,
    output: emptyObject,
  },
});
