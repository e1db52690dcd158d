import { activeLocale } from '#shared/text/messages';

/** The date that the certificate bears, in the reader's language. */
export const formatIssueDate = (time: number) =>
  new Date(time).toLocaleDateString(activeLocale(), { dateStyle: 'long', timeZone: 'Asia/Kolkata' });
