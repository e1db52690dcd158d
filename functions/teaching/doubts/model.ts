import { mediaPrefix } from '#shared/content/media/keys';
import type { MessageDraft, Photo, Place, Quote } from '#shared/teaching/doubts/fields';
import type { DoubtStatus } from '#shared/teaching/doubts/rules';
import { shortHash } from '../../platform/short-hash';

/** Whom a doubt is for is worked out from these on every read, so it follows changes to batches and roles. */
export interface Queue {
  /** Or `practice`. */
  courseId: string;
  batchId?: string;
}

export interface Message {
  /** Detects a repeated request. */
  fingerprint: string;
  /** Absent on the student's own. */
  teacherId?: string;
  text: string;
  photos: Photo[];
  sentAt: number;
}

export interface Doubt extends Queue {
  /** Begins with its time. */
  id: string;
  userId: string;
  /** The id of the draft or the comment that it came from. */
  sourceId: string;
  place: Place;
  quote?: Quote;
  messages: [Message, ...Message[]];
  status: DoubtStatus;
  isSolved?: true;
  /** When it took its status. */
  since: number;
  claim?: { teacherId: string; until: number };
  version: number;
}

export const fingerprintOf = ({ draftId, text, photos }: MessageDraft) =>
  shortHash(JSON.stringify([draftId, text, photos]));

export const hasMessage = ({ messages }: Doubt, draft: MessageDraft) =>
  messages.map(({ fingerprint }) => fingerprint).includes(fingerprintOf(draft));

export const firstAnswerOf = ({ messages }: Doubt) => messages.find(({ teacherId }) => teacherId);

export const activeClaimOf = ({ claim }: Doubt, now: number) =>
  claim && claim.until > now ? claim : undefined;

/** A second message from a student who is waiting keeps their place in the queue. */
export const withStatus = (doubt: Doubt, status: DoubtStatus, now: number): Doubt =>
  status === 'waiting' && doubt.status === status
    ? doubt
    : { ...doubt, status, since: now, isSolved: undefined, claim: undefined };

export const withMessage = (doubt: Doubt, message: Message): Doubt => ({
  ...withStatus(doubt, message.teacherId ? 'answered' : 'waiting', message.sentAt),
  messages: [...doubt.messages, message],
});

export const studentFolderOf = (userId: string) => mediaPrefix(`doubts/${userId}`);

/** Named by the source, which a retried request shares, so that a retry leaves no files behind. */
export const folderOf = ({ userId, sourceId }: Pick<Doubt, 'userId' | 'sourceId'>) =>
  `${studentFolderOf(userId)}${sourceId}/`;
