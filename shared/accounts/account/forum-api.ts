import * as z from 'zod';
import { operations } from '../../api/operation';

export const forumApi = operations({
  signOn: {
    summary:
      "Answers the forum's DiscourseConnect request. Fails with `forum_request_invalid` or `email_required`.",
    method: 'POST',
    path: '/api/forum/sign-on',
    access: 'student',
    input: z.object({ sso: z.string().max(4096), sig: z.string().max(128) }),
    output: z.object({ redirectUrl: z.string(), email: z.string() }),
  },
});
