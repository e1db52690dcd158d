import { listDeletions } from '../accounts/privacy/staff/list-deletions';
import { listAudit } from '../admin/dashboard/staff/list-audit';
import { listFailedTasks } from '../admin/dashboard/staff/list-failed-tasks';
import { retryTask } from '../admin/dashboard/staff/retry-task';
import { setCertificateStatus } from '../assessment/certificates/staff/set-status';
import { getPurchases } from '../commerce/orders/staff/get-purchases';
import { listReported, moderate } from '../community/comments/staff/moderation';
import { editFaculty } from '../discovery/faculty/staff/edit-faculty';
import { addBrandPicture, addPicture } from '../discovery/site/staff/add-picture';
import { editBrand } from '../discovery/site/staff/edit-brand';
import { editContent } from '../discovery/site/staff/edit-content';
import { editPages } from '../discovery/site/staff/edit-pages';
import { serve } from '../platform/http/serve';

export const handler = serve([
  ...editContent,
  ...editFaculty,
  ...editPages,
  addPicture,
  ...editBrand,
  addBrandPicture,
  listReported,
  moderate,
  getPurchases,
  listAudit,
  listDeletions,
  listFailedTasks,
  retryTask,
  setCertificateStatus,
]);
