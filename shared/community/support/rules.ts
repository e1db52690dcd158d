export const MAX_MESSAGE_LENGTH = 2000;

/** Large enough to read a phone's screenshot, even a scrolling screenshot. */
export const MAX_IMAGE = { width: 1600, height: 16_000, bytes: 900_000 };

/** Holds the largest image as base64, beside the longest caption. */
export const MAX_MESSAGE_BYTES = 1280 * 1024;

export const THREAD_STATUSES = ['open', 'closed'] as const;

export type ThreadStatus = (typeof THREAD_STATUSES)[number];

export const REPLY_PROMISE_HOURS = 24;
