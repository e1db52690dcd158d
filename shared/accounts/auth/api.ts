import * as z from 'zod';
import { emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { emailAddress, phoneNumber } from '../account/fields';
import { isPhone } from '../phone';
import { ROLES } from '../roles';
import { emailProblem, MIN_NEW_PASSWORD_LENGTH } from '../validation';
import { PROVIDERS } from './providers';

const me = z.lazy(() =>
  z.object({
    id: z.string(),
    name: z.string(),
    email: z.string().optional(),
    picture: z.string().optional().describe('A path on this site'),
    phone: z.string().optional(),
    language: z.string().optional().describe('Absent until they choose one'),
    provider: z.enum(PROVIDERS).optional().describe('Whom the account was made through'),
    providers: z.array(z.enum(PROVIDERS)).describe('Those that log in to the account now'),
    hasPassword: z.boolean(),
    loggedInAt: time,
    createdAt: time,
    roles: z.array(z.enum(ROLES)),
    needsCode: z
      .boolean()
      .describe("The roles count only once this session has given an authenticator's code"),
    watermark: z.string().describe("The code that lies over this student's paid videos and documents"),
    coins: z.int(),
    fuel: z
      .object({ plan: z.string(), name: z.string(), expiresAt: time })
      .nullable()
      .describe('The running subscription'),
    courses: z
      .record(z.string(), time)
      .optional()
      .describe(
        'By course id, when their own access to it ends, apart from Fuel. For life, that is in the year 9999.',
      ),
    batchIds: z.array(z.string()).optional().describe('The batches that they are in'),
  }),
);

export type Me = z.infer<typeof me>;

export const authApi = operations({
  getMe: {
    summary: 'The signed-in person',
    method: 'GET',
    path: '/api/me',
    access: 'student',
    input: emptyObject,
    output: me,
  },
  startSession: {
    summary: "Makes this login the account's one session, ending any earlier one. Call it after each login.",
    method: 'PUT',
    path: '/api/me/session',
    access: 'student',
    startsSession: true,
    input: emptyObject,
    output: z.lazy(() =>
      me.unwrap().extend({
        cancelledDeletion: z.boolean().describe('This login withdrew a request to delete the account'),
      }),
    ),
  },
  releaseContact: {
    summary:
      'Frees an e-mail address or a number that was registered and never confirmed. Its earlier password is never honoured.',
    method: 'POST',
    path: '/api/auth/release',
    access: 'public',
    input: z.lazy(() =>
      z.object({
        contact: z
          .string()
          .refine(
            (contact) => isPhone(contact) || !emailProblem(contact),
            'Not an e-mail address or a number',
          )
          .meta({ examples: ['nobody@example.com'] }),
      }),
    ),
    output: z.lazy(() =>
      z.object({ released: z.boolean().describe('False if it is confirmed, or is not registered') }),
    ),
  },
  permitSms: {
    summary: 'Lets the next sign-up or login with this number, within a minute, send its code',
    method: 'POST',
    path: '/api/auth/sms-permit',
    access: 'public',
    input: z.object({ phone: phoneNumber }),
    output: emptyObject,
  },
  checkPassword: {
    summary:
      'Whether an address was registered more than once, so that its password has to be set by a reset',
    method: 'POST',
    path: '/api/auth/password-check',
    access: 'public',
    input: z.object({ email: emailAddress }),
    output: z.lazy(() => z.object({ isDiscarded: z.boolean() })),
  },
  addPassword: {
    summary:
      'Gives a password to an account that has an e-mail address and none yet. Fails with `login_again` unless the login is fresh.',
    method: 'POST',
    path: '/api/me/password',
    access: 'student',
    input: z.lazy(() =>
      z.object({
        password: z
          .string()
          .min(MIN_NEW_PASSWORD_LENGTH)
          .max(256)
          .regex(/^\S.*\S$/, 'A password cannot begin or end with a space'),
      }),
    ),
    output: emptyObject,
  },
  endSession: {
    summary: 'Logs out. The tokens of this session are refused from now on.',
    method: 'DELETE',
    path: '/api/me/session',
    access: 'student',
    input: emptyObject,
    output: emptyObject,
  },
  openAuthenticator: {
    summary:
      'For staff: the key to add to an authenticator app, until one has been set up. It needs a set-up code, once in a session.',
    method: 'PUT',
    path: '/api/me/authenticator',
    access: 'student',
    input: z.lazy(() =>
      z.object({
        setUpCode: z.string().trim().max(40).optional().describe('From `academy grant`, or from an admin'),
      }),
    ),
    output: z.lazy(() =>
      z.object({
        setUp: z.object({ secret: z.string(), uri: z.string() }).optional(),
        needsSetUpCode: z.boolean().optional(),
      }),
    ),
  },
  confirmWithCode: {
    summary: "Confirms this session with the authenticator's code, which puts the account's roles in force",
    method: 'POST',
    path: '/api/me/authenticator/code',
    access: 'student',
    input: z.lazy(() =>
      z.object({
        code: z
          .string()
          .regex(/^\d{6}$/, 'Use six digits')
          .meta({ examples: ['123456'] }),
      }),
    ),
    output: emptyObject,
  },
});
