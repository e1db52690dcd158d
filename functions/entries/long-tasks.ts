import { mailStudent } from '../account/tasks';
import { syncPoolUser, tellFormerContact } from '../auth/tasks';
import { dropUnsentApplication } from '../careers/tasks';
import { deleteUnusedMedia } from '../catalog/tasks';
import { sweepReplies } from '../comments/tasks';
import { writeExport } from '../finance/exports/task';
import { reconcile } from '../finance/reconcile/task';
import { regradeAttempts } from '../grading/staff/tasks';
import { runImport } from '../importer/studio/imports/run-import';
import { prepareVideo } from '../importer/studio/uploads/prepare-video';
import { showPostersTask } from '../importer/tasks';
import { mailReceipt } from '../orders/invoices/mail-receipt';
import { drawCreditNote, drawInvoice, issueCreditNote, issueInvoice, pdfOf } from '../orders/invoices/tasks';
import { sendRefund } from '../orders/reversals/send-refund';
import { decideTestPurchases } from '../orders/test-purchases/task';
import { extendAllFuel } from '../people/tasks';
import { longTaskWorker } from '../platform/tasks/workers';
import { eraseAccount, finishErasure } from '../privacy/tasks';
import { updateSearchIndex } from '../search/tasks';
import { surveyStudents } from '../statistics/tasks';

export const handler = longTaskWorker([
  deleteUnusedMedia,
  prepareVideo,
  regradeAttempts,
  runImport,
  showPostersTask,
  issueInvoice,
  drawInvoice,
  issueCreditNote,
  drawCreditNote,
  mailReceipt,
  sendRefund,
  decideTestPurchases,
  reconcile,
  writeExport(pdfOf),
  dropUnsentApplication,
  eraseAccount,
  extendAllFuel,
  finishErasure,
  mailStudent,
  surveyStudents,
  sweepReplies,
  syncPoolUser,
  tellFormerContact,
  updateSearchIndex,
]);
