import { REPLY_PROMISE_HOURS } from '#shared/community/support/rules';

export const LOGIN_FOR_SUPPORT = 'Kindly Login to get support.';

export const REPLY_PROMISE = `We'll get back to you within ${REPLY_PROMISE_HOURS} hours.`;
