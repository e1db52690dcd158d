import * as z from 'zod';
import { cursor, emptyObject, pageOf, time, userId, planId } from '../../api/fields';
import { operations } from '../../api/operation';
import { reason } from '../../api/staff-fields';
import { certificate, publicId } from '../../assessment/certificates/fields';
import { isPhone } from '../phone';
import { ROLES } from '../roles';
import { emailProblem, INVALID_PHONE, normalizeEmail } from '../validation';

const person = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().optional(),
  phone: z.string().optional(),
  picture: z.string().optional(),
  createdAt: time,
  roles: z.array(z.enum(ROLES)),
  suspended: z.boolean(),
  fuel: z
    .object({ plan: z.string(), name: z.string(), expiresAt: time })
    .optional()
    .describe('It may have run out'),
});

const details = person.extend({
  coins: z.int(),
  hasAuthenticator: z.boolean(),
  certificates: z.array(certificate),
  lockedName: z.string().optional().describe('For their certificates'),
});

export type Person = z.infer<typeof person>;

const change = z.object({ userId, reason });
const gift = change.extend({
  giftId: z.uuid().describe('Sent again with the same one, it gives nothing more; another amount is refused'),
});

const setUpCode = z
  .string()
  .describe('Pass it on: it lets them set up their authenticator. It is shown only here.');

const changing = { method: 'PUT', access: 'admin', output: emptyObject } as const;

export const peopleApi = operations({
  findPeople: {
    summary: 'People by the start of their name, or by their whole e-mail, number or id. Else the newest.',
    method: 'GET',
    path: '/api/staff/people',
    access: 'support',
    input: z.object({
      q: z.string().trim().max(128).optional(),
      only: z.literal('staff').optional(),
      cursor,
    }),
    output: pageOf(person),
  },
  getPerson: {
    summary: 'One person, with their coins and certificates',
    method: 'GET',
    path: '/api/staff/people/{userId}',
    access: 'support',
    input: z.object({ userId }),
    output: details,
  },
  giveFuel: {
    ...changing,
    summary: 'Adds days of Fuel, from now or from the end of what still runs',
    path: '/api/staff/people/{userId}/fuel',
    input: gift.extend({ plan: planId, days: z.int().min(1).max(730) }),
  },
  giveCoins: {
    ...changing,
    summary: 'Adds coins',
    path: '/api/staff/people/{userId}/coins',
    input: gift.extend({ coins: z.int().min(1).max(100_000) }),
  },
  setRoles: {
    ...changing,
    summary: "Replaces someone's roles. An admin cannot withdraw their own, so one always remains.",
    path: '/api/staff/people/{userId}/roles',
    input: change.extend({ roles: z.array(z.enum(ROLES)).max(ROLES.length) }),
    output: z.object({ setUpCode: setUpCode.optional() }),
  },
  resetAuthenticator: {
    ...changing,
    summary:
      "Ends another member of staff's authenticator and logins, and gives a code to set up a new one with",
    path: '/api/staff/people/{userId}/authenticator',
    input: change,
    output: z.object({ setUpCode }),
  },
  setSuspended: {
    ...changing,
    summary: 'Ends the session and refuses logins, or allows them again',
    path: '/api/staff/people/{userId}/suspension',
    input: change.extend({ suspended: z.boolean() }),
  },
  changeEmail: {
    ...changing,
    summary: 'Replaces a lost e-mail address, and ends every login',
    path: '/api/staff/people/{userId}/email',
    input: change.extend({
      email: z
        .string()
        .overwrite(normalizeEmail)
        .refine((email) => !emailProblem(email), 'Please enter a valid email!')
        .meta({ examples: ['student@example.com'] }),
    }),
  },
  changePhone: {
    ...changing,
    summary: 'Replaces a lost mobile number, and ends every login',
    path: '/api/staff/people/{userId}/phone',
    input: change.extend({
      phone: z
        .string()
        .overwrite((phone) => phone.replace(/[\s-]/g, ''))
        .refine(isPhone, INVALID_PHONE)
        .meta({ examples: ['+919000000001'] }),
    }),
  },
  correctLockedName: {
    ...changing,
    summary:
      'Corrects the name that a student locked for their certificates, whether or not they have earned one',
    path: '/api/staff/people/{userId}/holder',
    input: change.extend({ name: z.string().max(300) }),
  },
  correctName: {
    ...changing,
    summary: "Corrects the name on a certificate, on its holder's others, and on those to come",
    path: '/api/staff/certificates/{publicId}/holder',
    input: z.object({ publicId, name: z.string().max(300), reason }),
  },
});
