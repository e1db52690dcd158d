import * as z from 'zod';
import { emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { phraseField } from '../../text/phrase-field';

const notification = z.object({
  id: z.string(),
  kind: z.enum([
    'receipt',
    'payment',
    'fuel',
    'certificate',
    'support',
    'reply',
    'content',
    'account',
    'alert',
    'test',
    'access',
    'class',
    'doubt',
    'announcement',
  ]),
  title: z.string(),
  body: z.string(),
  titlePhrase: phraseField.optional(),
  bodyPhrase: phraseField.optional(),
  path: z.string().describe('The browser route that it leads to'),
  image: z.string().optional(),
  createdAt: time,
});

export type Notification = z.infer<typeof notification>;

export const notificationsApi = operations({
  listNotifications: {
    summary: "The student's latest 20 notifications, newest first",
    method: 'GET',
    path: '/api/notifications',
    access: 'student',
    input: emptyObject,
    output: z.object({ notifications: z.array(notification), clearedAt: time, muted: z.boolean() }),
  },
  getNews: {
    summary: 'The latest 20 notices of new content, less those of courses that are no longer published',
    method: 'GET',
    path: '/api/public/news',
    access: 'public',
    input: emptyObject,
    output: z.object({ notifications: z.array(notification) }),
  },
  setMuted: {
    summary: 'Turns off, or on, the notifications of new content and of replies to comments',
    method: 'PUT',
    path: '/api/notifications/muted',
    access: 'student',
    input: z.object({ muted: z.boolean() }),
    output: emptyObject,
  },
  clearNotifications: {
    summary: 'Clears every notification so far',
    method: 'DELETE',
    path: '/api/notifications',
    access: 'student',
    input: emptyObject,
    output: emptyObject,
  },
});
