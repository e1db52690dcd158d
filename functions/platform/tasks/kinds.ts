import type { AccessChange } from '#shared/accounts/people/students-api';
import type { ReportOutcome } from '#shared/assessment/reports/rules';
import type { Period } from '#shared/finance/periods';
import type { InvalidationTopic } from '#shared/invalidations';
import { type Translatable } from '#shared/text/messages';
import type { MailContent } from '../mail';

/** What goes to a student by push and, if `mail` is set, by mail. Neither goes after `expiresAt`. */
export interface OutgoingMessage {
  title: Translatable;
  body: Translatable;
  path: string;
  linkLabel: Translatable;
  expiresAt: number;
  mail: boolean;
  isMarketing?: boolean;
  /** The dispatch that has a longer text for the mail, and counts what is sent. */
  dispatchId?: string;
}

/** The payload of each kind of task. Areas enqueue one another's work through these, without imports. */
export interface TaskPayloads {
  sendHints: { userId: string; topics: InvalidationTopic[] };
  mailStudent: { userId: string; letter: MailContent };
  syncPoolUser: { userId: string };
  tellFormerContact: { userId: string; id: string };
  gradeAttempt: { userId: string; attemptId: string };
  dropUnsentApplication: { userId: string; id: string };
  eraseAccount: { userId: string; eraseAt: number };
  finishErasure: { userId: string };
  announceCourse: { courseId: string };
  updateSearchIndex: object;
  sweepReplies: { lectureId: string; id: string };
  tellReporters: { groupId: string; outcome: ReportOutcome; note?: string };
  surveyStudents: object;
  /** `archives` is how many were written before this one. */
  exportAcademy: { id: string; archives: number };
  extendAllFuel: { giftId: string; days: number; askedAt: number; cursor?: string };
  importStudents: { id: string; runId: string };
  eraseStudentSheet: { id: string };
  sendQueuedMail: object;
  changeGroupAccess: {
    changeId: string;
    change: AccessChange;
    productId: string;
    batch?: string;
    state: 'waiting' | 'claimed';
    page: number;
    cursor?: string;
  };

  remindOfFuel: { userId: string; expiresAt: number };
  remindOfAccess: { userId: string; productId: string; until: number };
  claimInvitations: { userId: string };
  addBundleCourses: { productId: string; cursor?: string };
  releaseHold: { userId: string; cap: string };
  withdrawSeats: { poolId: string };
  replayDelivery: { deliveryId: string };
  issueInvoice: { orderId: string };
  drawInvoice: { orderId: string };
  mailReceipt: { number: string };
  sendRefund: { paymentId: string; requestId: string };
  issueCreditNote: { paymentId: string; reversalId: string };
  drawCreditNote: { number: string };
  decideTestPurchases: { takeBack: boolean };
  reconcile: Period & { runId: string };
  writeExport: { id: string };

  deleteUnusedMedia: { courseId: string; prefixes: string[] };
  /** `ids` are those of the course and its lectures. */
  showPosters: { courseId: string; ids: string[] };
  /** With the upload's `key`, starts transcoding and keeps polling. Without it, checks the job once. */
  prepareVideo: { itemId: string; key?: string };
  protectVideos: { courseIds?: string[] };
  runImport: { batch: string; runId: string };
  runLibraryImport: { batch: string; runId: string };
  snapshotLibrary: object;
  /** Each `version` is the one that was corrected. */
  applyCorrections: { corrections: { id: string; version: number }[]; exceptBankId?: string };
  syncQuestionUses: { courseId: string };
  flagSuspectKeys: { after?: string };
  regradeAttempts: { bankId: string; startedAt: number; shard: number; cursor?: string };

  advanceTests: { courseId: string };
  /** `recount` says that its attempts have changed: one was `added`, or staff `changed` one. */
  advanceTest: { testId: string; recount?: 'added' | 'changed' };
  remindCandidates: { testId: string; opensAt: number };
  markCandidates: { testId: string; rankingId: string; shards: number[] };
  rankCandidates: { testId: string; rankingId: string };
  tellCandidates: { testId: string; rankingId: string; page: number };
  deleteRanking: { rankingId: string };

  syncStudent: { userId: string; visit?: { courseId: string; at: number } };
  syncStudents: { userIds: string[] };
  planClassReminders: { batchId: string; seriesId: string };
  remindOfClass: { batchId: string; classId: string; startsAt: number };
  publishRecording: { itemId: string; batchId: string };
  /** `source` names the list of possible members that `cursor` is in. */
  syncBatch: { batchId: string; source?: string; cursor?: string };

  /** Reaches the batch's current members once for each `id`. A push or mail that cannot go by `expiresAt` is dropped. */
  tellBatch: {
    id: string;
    batchId: string;
    notice: Pick<OutgoingMessage, 'title' | 'body' | 'path'>;
    linkLabel: Translatable;
    expiresAt?: number;
    mail?: boolean;
  };
  sendAnnouncement: { id: string };
  /** `retries` counts the times that a push service has been too busy. */
  deliver: { id: string; userIds: string[]; message: OutgoingMessage; retries?: number };
}

export type TaskKind = keyof TaskPayloads;

/** Long or heavy kinds go to a separate worker, so that they never block the table's stream. */
export const WORKER_OF: Record<TaskKind, 'short' | 'long'> = {
  sendHints: 'short',
  gradeAttempt: 'short',
  mailStudent: 'long',
  syncPoolUser: 'long',
  tellFormerContact: 'long',
  dropUnsentApplication: 'long',
  eraseAccount: 'long',
  finishErasure: 'long',
  announceCourse: 'short',
  updateSearchIndex: 'long',
  sweepReplies: 'long',
  tellReporters: 'long',
  surveyStudents: 'long',
  exportAcademy: 'long',
  extendAllFuel: 'long',
  importStudents: 'long',
  eraseStudentSheet: 'long',
  sendQueuedMail: 'long',
  changeGroupAccess: 'long',

  remindOfFuel: 'short',
  remindOfAccess: 'short',
  claimInvitations: 'short',
  addBundleCourses: 'long',
  releaseHold: 'short',
  withdrawSeats: 'long',
  replayDelivery: 'short',
  issueInvoice: 'long',
  drawInvoice: 'long',
  mailReceipt: 'long',
  sendRefund: 'long',
  issueCreditNote: 'long',
  drawCreditNote: 'long',
  decideTestPurchases: 'long',
  reconcile: 'long',
  writeExport: 'long',

  deleteUnusedMedia: 'long',
  showPosters: 'long',
  regradeAttempts: 'long',
  flagSuspectKeys: 'long',
  prepareVideo: 'long',
  protectVideos: 'long',
  runImport: 'long',
  runLibraryImport: 'long',
  snapshotLibrary: 'long',
  applyCorrections: 'long',
  syncQuestionUses: 'long',

  advanceTests: 'short',
  advanceTest: 'short',
  remindCandidates: 'long',
  markCandidates: 'long',
  rankCandidates: 'long',
  tellCandidates: 'long',
  deleteRanking: 'long',

  syncStudent: 'short',
  syncStudents: 'long',
  planClassReminders: 'short',
  remindOfClass: 'short',
  publishRecording: 'long',
  syncBatch: 'long',

  tellBatch: 'long',
  sendAnnouncement: 'long',
  deliver: 'long',
};
