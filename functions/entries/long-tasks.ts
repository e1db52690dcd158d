import { mailStudent } from '../accounts/account/tasks';
import { syncPoolUser, tellFormerContact } from '../accounts/auth/tasks';
import { changeGroupAccess } from '../accounts/people/holders/change-group';
import { queuedInvitations } from '../accounts/people/holders/send-invitations';
import { eraseStudentSheet, importStudentSheet } from '../accounts/people/import/tasks';
import { extendAllFuel } from '../accounts/people/tasks';
import { eraseAccount, finishErasure } from '../accounts/privacy/tasks';
import { exportAcademy } from '../admin/export/task';
import { surveyStudents } from '../admin/statistics/tasks';
import { flagSuspectKeys } from '../assessment/grading/staff/flag-keys';
import { regradeAttempts } from '../assessment/grading/staff/tasks';
import { markCandidates } from '../assessment/grading/tests/mark-candidates';
import { deleteRanking, rankCandidates } from '../assessment/grading/tests/rank-candidates';
import { remindCandidates } from '../assessment/grading/tests/remind-candidates';
import { tellCandidates } from '../assessment/grading/tests/tell-candidates';
import { snapshotLibrary } from '../assessment/library/tasks';
import { tellReporters } from '../assessment/reports/tasks';
import { addBundleCourses, withdrawSeats } from '../commerce/entitlements/tasks';
import { mailReceipt } from '../commerce/orders/invoices/mail-receipt';
import {
  drawCreditNote,
  drawInvoice,
  issueCreditNote,
  issueInvoice,
  loadOrRenderPdf,
} from '../commerce/orders/invoices/tasks';
import { sendRefund } from '../commerce/orders/reversals/send-refund';
import { decideTestPurchases } from '../commerce/orders/test-purchases/task';
import { sweepReplies } from '../community/comments/tasks';
import { deliver } from '../community/notifications/deliver';
import { outbox } from '../community/notifications/outbox';
import { applyCorrections } from '../content/authoring/banks/corrections';
import { prepareVideo } from '../content/authoring/files/prepare-video';
import { syncQuestionUses } from '../content/authoring/library/tasks';
import { showPostersTask } from '../content/authoring/tasks';
import { deleteUnusedMedia } from '../content/catalog/tasks';
import { runImport } from '../content/import/jobs/run-import';
import { runLibraryImport } from '../content/import/library/job';
import { protectVideos } from '../content/media/protect/task';
import { dropUnsentApplication } from '../discovery/careers/tasks';
import { updateSearchIndex } from '../discovery/search/tasks';
import { writeExport } from '../finance/exports/task';
import { reconcile } from '../finance/reconcile/task';
import { sendQueuedMail } from '../platform/mail-pacing';
import { longTaskWorker } from '../platform/tasks/workers';
import { sendAnnouncementTask, tellBatch } from '../teaching/announcements/tasks';
import { publishRecording } from '../teaching/classes/staff/recordings';
import { syncBatch, syncStudents } from '../teaching/roster/tasks';

export const handler = longTaskWorker([
  deleteUnusedMedia,
  prepareVideo,
  protectVideos,
  regradeAttempts,
  flagSuspectKeys,
  markCandidates,
  rankCandidates,
  deleteRanking,
  remindCandidates,
  tellCandidates,
  runImport,
  runLibraryImport,
  snapshotLibrary,
  applyCorrections,
  syncQuestionUses,
  showPostersTask,
  issueInvoice,
  drawInvoice,
  issueCreditNote,
  drawCreditNote,
  mailReceipt,
  sendRefund,
  addBundleCourses,
  withdrawSeats,
  decideTestPurchases,
  reconcile,
  writeExport(loadOrRenderPdf),
  exportAcademy(loadOrRenderPdf),
  dropUnsentApplication,
  eraseAccount,
  extendAllFuel,
  changeGroupAccess,
  importStudentSheet,
  eraseStudentSheet,
  sendQueuedMail(outbox, queuedInvitations),
  deliver,
  sendAnnouncementTask,
  finishErasure,
  mailStudent,
  surveyStudents,
  sweepReplies,
  publishRecording,
  syncBatch,
  syncPoolUser,
  syncStudents,
  tellBatch,
  tellFormerContact,
  tellReporters,
  updateSearchIndex,
]);
