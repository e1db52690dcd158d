import { REPLY_PROMISE_HOURS } from '#shared/community/support/rules';
import { msg } from '#shared/text/messages';

export const LOGIN_FOR_SUPPORT = msg('Kindly Login to get support.');

export const REPLY_PROMISE = `We'll get back to you within ${REPLY_PROMISE_HOURS} hours.`;
