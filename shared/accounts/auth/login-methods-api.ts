import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { emailAddress, phoneNumber } from '../account/fields';
import { CONTACT_KINDS, LOGIN_METHODS } from './login-methods';
import { PROVIDERS } from './providers';
import { typedCode } from './typed-code';

const changing = { method: 'POST', access: 'student' } as const;

const approval = typedCode.optional().describe('Needed unless `sendApprovalCode` had nowhere to send one');

/**
 * Requesting a code, or making a change that needs none, fails with `login_again` unless the login is recent.
 */
export const loginMethodsApi = operations({
  sendPhoneCode: {
    ...changing,
    summary: 'Sends a code to the number that the student wants on their account. Needs a fresh login.',
    path: '/api/me/phone/code',
    input: z.object({ phone: phoneNumber }),
    output: emptyObject,
  },
  addPhone: {
    ...changing,
    summary: "Makes the number that this code was sent to the account's, in place of any other",
    path: '/api/me/phone',
    input: z.object({ code: typedCode }),
    output: emptyObject,
  },
  sendEmailCode: {
    ...changing,
    summary: 'Sends a code to the address that the student wants on their account. Needs a fresh login.',
    path: '/api/me/email/code',
    input: z.object({ email: emailAddress }),
    output: emptyObject,
  },
  addEmail: {
    ...changing,
    summary: "Makes the address that this code was sent to the account's, in place of any other",
    path: '/api/me/email',
    input: z.object({ code: typedCode }),
    output: emptyObject,
  },
  sendApprovalCode: {
    ...changing,
    summary:
      'Sends the code for removing a way in, or for linking a provider, to a contact that stays. Needs a fresh login.',
    path: '/api/me/ways-in/code',
    input: z.lazy(() =>
      z.object({
        action: z.enum(['remove', 'link']),
        way: z.enum(LOGIN_METHODS),
        via: z.enum(CONTACT_KINDS).optional().describe('Preferred, where the account has both'),
      }),
    ),
    output: z.lazy(() =>
      z.object({
        sentTo: z
          .string()
          .optional()
          .describe('Absent if no such contact can be reached, so no code is needed'),
      }),
    ),
  },
  removeWayIn: {
    ...changing,
    summary: 'Removes a contact or unlinks a provider, unless it is the last way to log in',
    path: '/api/me/ways-in/removal',
    input: z.lazy(() => z.object({ way: z.enum(LOGIN_METHODS), code: approval })),
    output: emptyObject,
  },
  approveLink: {
    ...changing,
    summary: 'Allows a provider to be linked within ten minutes',
    path: '/api/me/providers/approval',
    input: z.lazy(() => z.object({ provider: z.enum(PROVIDERS), code: approval })),
    output: z.lazy(() =>
      z.object({
        clientId: z.string().describe("The pool's app client whose trip to the provider ends in a ticket"),
      }),
    ),
  },
  linkProvider: {
    ...changing,
    summary: "Links the provider's user whom a ticket stands for",
    path: '/api/me/providers',
    input: z.lazy(() => z.object({ ticket: z.string().min(1).max(100) })),
    output: emptyObject,
  },
});
