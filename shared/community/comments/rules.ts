import { msg } from '../../text/messages';

export const MAX_COMMENT_LENGTH = 2000;
export const COMMENTS_PER_PAGE = 5;

export const REPORT_REASONS = {
  spam: msg('Spam or advertising'),
  abuse: msg('Abuse or harassment'),
  answers: msg('Gives away test answers'),
  other: msg('Something else'),
} as const;

export type ReportReason = keyof typeof REPORT_REASONS;

/** A reply's id begins with its thread's. */
export const threadOf = (commentId: string) => commentId.replace(/_.*/, '');

const TIMESTAMP = /(?<![\w:.])((?:\d{1,2}:)?\d{1,3}:[0-5]\d)(?![\w:]|\.\d)/;

/**
 * Splits a comment at timestamps such as 12:34 and 1:02:03. A timestamp past the lecture's end stays text.
 */
export const splitAtTimestamps = (text: string, endSeconds = Infinity) =>
  text.split(TIMESTAMP).map((part, place) => {
    const seconds = place % 2 ? part.split(':').reduce((sum, unit) => 60 * sum + Number(unit), 0) : Infinity;
    return { text: part, seconds: seconds < endSeconds ? seconds : undefined };
  });
