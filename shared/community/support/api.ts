import * as z from 'zod';
import { cursor, emptyObject, pageOf, time, userId } from '../../api/fields';
import { operations } from '../../api/operation';
import { MAX_MESSAGE_BYTES, MAX_MESSAGE_LENGTH, THREAD_STATUSES } from './rules';

const message = z.object({
  number: z.int().describe('Its place in the thread, from 1'),
  from: z.enum(['student', 'staff']),
  text: z.string(),
  image: z
    .object({ path: z.string(), width: z.int(), height: z.int() })
    .optional()
    .describe('Opens with the cookies that came with this page'),
  sentAt: time,
});

const draft = z.object({
  id: z.uuid().describe("The sender's own, so that a repeated request adds nothing"),
  text: z
    .string()
    .trim()
    .max(MAX_MESSAGE_LENGTH, `A message may have ${MAX_MESSAGE_LENGTH} characters at most`)
    .default(''),
  jpeg: z.base64().optional(),
});

const status = z.enum(THREAD_STATUSES);

const thread = z.object({
  userId: z.string(),
  student: z.object({
    name: z.string(),
    email: z.string().optional(),
    phone: z.string().optional(),
    picture: z.string().optional(),
  }),
  status,
  last: message.omit({ image: true }).describe('With the start of its text'),
  waitingSince: time.optional().describe('The time of the first message that has no reply yet'),
});

export type SupportMessage = z.infer<typeof message>;
export type MessageDraft = z.infer<typeof draft>;
export type ThreadView = z.infer<typeof thread>;

export const supportApi = operations({
  listMessages: {
    summary: "The student's chat with support, newest first",
    method: 'GET',
    path: '/api/support/messages',
    access: 'student',
    input: z.object({ cursor }),
    output: pageOf(message).extend({ status: status.optional().describe('Absent before the first message') }),
  },
  sendMessage: {
    summary:
      'Sends text, an image or both, and opens the thread. Fails with `impolite` or `too_many_requests`.',
    method: 'POST',
    path: '/api/support/messages',
    access: 'student',
    input: draft,
    maxBodyBytes: MAX_MESSAGE_BYTES,
    output: emptyObject,
  },
});

export const supportStaffApi = operations({
  listThreads: {
    summary:
      'The inbox: open threads by the longest wait, or closed ones by the latest message. ' +
      'For a few minutes afterwards the caller gets the `support` invalidation.',
    method: 'GET',
    path: '/api/staff/support/threads',
    access: 'support',
    input: z.object({ status: status.default('open'), cursor }),
    output: pageOf(thread),
  },
  getThread: {
    summary: "One student's thread",
    method: 'GET',
    path: '/api/staff/support/threads/{userId}',
    access: 'support',
    input: z.object({ userId }),
    output: thread,
  },
  listThreadMessages: {
    summary: "A thread's messages, newest first",
    method: 'GET',
    path: '/api/staff/support/threads/{userId}/messages',
    access: 'support',
    input: z.object({ userId, cursor }),
    output: pageOf(message),
  },
  sendReply: {
    summary: 'Replies, and notifies the student',
    method: 'POST',
    path: '/api/staff/support/threads/{userId}/messages',
    access: 'support',
    input: draft.extend({ userId }),
    maxBodyBytes: MAX_MESSAGE_BYTES,
    output: emptyObject,
  },
  setThreadStatus: {
    summary: 'Closes or reopens a thread. Closing fails with `unread_messages` if there is more to read.',
    method: 'PUT',
    path: '/api/staff/support/threads/{userId}/status',
    access: 'support',
    input: z.object({ userId, status, readUpTo: z.int().describe('The number of the last message seen') }),
    output: emptyObject,
  },
});
