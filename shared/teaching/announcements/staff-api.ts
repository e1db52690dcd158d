import * as z from 'zod';
import { cursor, emptyObject, pageOf, requiredText, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { groupId } from '../roster/fields';
import { announcementId, audience } from './fields';
import { MAX_TEXT_LENGTH, MAX_TITLE_LENGTH } from './rules';

const named = z.object({ id: z.string(), name: z.string() });

const reach = z.object({ app: z.int(), push: z.int(), mail: z.int() });

const audienceSize = z.object({
  students: z.int(),
  reach: reach.describe('How many each channel would reach'),
  marketingReach: reach.describe('The same among those who have agreed to offers'),
  isEstimate: z.boolean().describe('Above 1,000 students, the channels are counted in a sample'),
});

const announcement = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  audienceName: z.string(),
  from: z.string().optional(),
  isMarketing: z.boolean(),
  sendAt: time,
  status: z.enum(['scheduled', 'sending', 'sent', 'cancelled', 'failed']),
  students: z.int().optional().describe('The size of the audience, once sending has begun'),
  told: z.int().describe('In the app'),
  pushed: z.int().describe('Taken by a push service'),
  mailed: z.int().describe('Handed to SES'),
  mailsWaiting: z.int(),
  mailsDropped: z.int().describe('Cancelled, too late, unsubscribed meanwhile, or refused'),
});

export type AudienceSize = z.infer<typeof audienceSize>;
export type StaffAnnouncement = z.infer<typeof announcement>;

const ofAnnouncement = z.object({ id: announcementId });

export const announcementsStaffApi = operations({
  listAudiences: {
    summary: 'Whom the caller may send an announcement to',
    method: 'GET',
    path: '/api/staff/announcements/audiences',
    access: 'teacher',
    input: emptyObject,
    output: z.object({ batches: z.array(named), courses: z.array(named), products: z.array(named) }),
  },
  measureAudience: {
    summary: 'The size of an audience, by channel. It sends nothing.',
    method: 'POST',
    path: '/api/staff/announcements/size',
    access: 'teacher',
    input: z.object({ audience }),
    output: audienceSize,
  },
  sendAnnouncement: {
    summary:
      'Sends an announcement, now or later. The caller makes the id, and repeating it sends nothing more.',
    method: 'PUT',
    path: '/api/staff/announcements/{id}',
    access: 'teacher',
    input: ofAnnouncement.extend({
      audience,
      title: requiredText(MAX_TITLE_LENGTH),
      text: requiredText(MAX_TEXT_LENGTH).describe('Plain text'),
      sendAt: time.optional().describe('Now if absent. The audience is whoever matches at that time.'),
      mail: z.boolean().default(true).describe('Whether it also goes by mail'),
      isMarketing: z
        .boolean()
        .default(false)
        .describe('For an admin. It reaches only those who have agreed.'),
    }),
    output: emptyObject,
  },
  listSent: {
    summary: 'Announcements with their progress, the latest first. Only an admin may leave out `groupId`.',
    method: 'GET',
    path: '/api/staff/announcements/history',
    access: 'teacher',
    input: z.object({ groupId: groupId.optional(), cursor }),
    output: pageOf(announcement),
  },
  cancelAnnouncement: {
    summary: 'Stops all that has not gone yet. Those who have been told keep it.',
    method: 'POST',
    path: '/api/staff/announcements/{id}/cancel',
    access: 'teacher',
    input: ofAnnouncement,
    output: emptyObject,
  },
});
