import { parseId } from '../../content/catalog/ids';
import { DAY, MINUTE } from '../../time';

export const MAX_DOUBT_LENGTH = 4000;
export const MAX_QUOTE_LENGTH = 2000;

/** A student stops one short of this, so that a teacher can always answer their last message. */
export const MAX_DOUBT_MESSAGES = 20;

export const MAX_DOUBTS_A_DAY = 20;

/** For each message. */
export const MAX_PHOTOS = 3;

/** Enough to read a page of handwriting. */
export const MAX_PHOTO = { width: 1600, height: 1600, bytes: 400_000 };

export const MAX_PHOTOS_A_DAY = { student: 40, teacher: 400 };

/** Holds a message's photos as base64, beside its text. */
export const MAX_DOUBT_BYTES = 1700 * 1024;

export const MAX_COURSE_TEACHERS = 20;
export const MAX_SAVED_REPLIES = 50;

/** For each course. */
export const MAX_PUBLISHED_ANSWERS = 2000;

export const MAX_PUBLISHED_PHOTOS = 6;
export const MAX_QUESTIONS_AT_ONCE = 200;

export const CLAIM_TIME = 15 * MINUTE;
export const OVERDUE_AFTER = DAY;

export const DOUBT_STATUSES = ['waiting', 'answered', 'closed'] as const;

export type DoubtStatus = (typeof DOUBT_STATUSES)[number];

/** Stands for a course's id where a doubt is about a question in practice, which belongs to no course. */
export const PRACTICE = 'practice';

export const courseIdOf = ({ itemId }: { itemId?: string }) => (itemId ? parseId(itemId).courseId : PRACTICE);

export const mayFollowUp = ({ messages }: { messages: unknown[] }) =>
  messages.length < MAX_DOUBT_MESSAGES - 1;

export const MY_DOUBTS_PATH = '/my-doubts';
export const STAFF_DOUBTS_PATH = '/staff/doubts';

export const doubtPath = (id: string) => `${MY_DOUBTS_PATH}/${id}`;

export const staffDoubtPath = ({ userId, id }: { userId: string; id: string }) =>
  `${STAFF_DOUBTS_PATH}?student=${userId}&doubt=${id}`;
