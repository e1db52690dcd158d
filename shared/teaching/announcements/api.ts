import * as z from 'zod';
import { cursor, pageOf, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { announcementId } from './fields';

const announcement = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string().describe('Plain text'),
  sentAt: time,
});

export type ReceivedAnnouncement = z.infer<typeof announcement>;

export const announcementsApi = operations({
  listAnnouncements: {
    summary: 'The announcements that the student has been sent, newest first',
    method: 'GET',
    path: '/api/notifications/announcements',
    access: 'student',
    input: z.object({ cursor }),
    output: pageOf(announcement),
  },
  getAnnouncement: {
    summary: 'One announcement that the student has been sent',
    method: 'GET',
    path: '/api/notifications/announcements/{id}',
    access: 'student',
    input: z.object({ id: announcementId }),
    output: announcement,
  },
});
