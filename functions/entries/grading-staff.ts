import { getQuestionStatistics, getStatistics } from '../assessment/grading/staff/get-statistics';
import { listAttempts } from '../assessment/grading/staff/list-attempts';
import { previewRegrade } from '../assessment/grading/staff/preview-regrade';
import {
  extendWindow,
  getProgress,
  postNotice,
  previewTest,
  removeNotice,
} from '../assessment/grading/staff/run-test';
import { startRegrade } from '../assessment/grading/staff/start-regrade';
import { exportResults, listResults } from '../assessment/grading/staff/test-results';
import { voidAttempt } from '../assessment/grading/staff/void-attempt';
import { listAllSubjects } from '../assessment/practice/staff/list-subjects';
import { setAccess } from '../assessment/practice/staff/set-access';
import { closeReports } from '../assessment/reports/staff/close-reports';
import { listReports } from '../assessment/reports/staff/list-reports';
import { serve } from '../platform/http/serve';

export const handler = serve([
  getQuestionStatistics,
  getStatistics,
  listAttempts,
  previewRegrade,
  startRegrade,
  voidAttempt,
  exportResults,
  extendWindow,
  getProgress,
  listResults,
  postNotice,
  previewTest,
  removeNotice,
  listAllSubjects,
  setAccess,
  closeReports,
  listReports,
]);
