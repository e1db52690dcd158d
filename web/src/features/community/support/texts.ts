import { REPLY_PROMISE_HOURS } from '#shared/community/support/rules';
import { msg, t } from '#shared/text/messages';

export const LOGIN_FOR_SUPPORT = msg('Kindly Login to get support.');

export const replyPromise = () =>
  t("We'll get back to you within {hours} hours.", { hours: REPLY_PROMISE_HOURS });
