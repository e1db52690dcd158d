import { checkAnswer } from '../assessment/practice/check-answer';
import { countMatches } from '../assessment/practice/count-matches';
import { finishSet } from '../assessment/practice/finish-set';
import { getOverview } from '../assessment/practice/get-overview';
import { getSet } from '../assessment/practice/get-set';
import { listSubjects } from '../assessment/practice/list-subjects';
import { saveAnswers } from '../assessment/practice/save-answers';
import { setBookmark } from '../assessment/practice/set-bookmark';
import { listAllSubjects } from '../assessment/practice/staff/list-subjects';
import { setAccess } from '../assessment/practice/staff/set-access';
import { startSet } from '../assessment/practice/start-set';
import { reportMistake } from '../assessment/reports/report-mistake';
import { closeReports } from '../assessment/reports/staff/close-reports';
import { listReports } from '../assessment/reports/staff/list-reports';
import { serve } from '../platform/http/serve';

export const handler = serve([
  checkAnswer,
  closeReports,
  countMatches,
  finishSet,
  getOverview,
  getSet,
  listAllSubjects,
  listReports,
  listSubjects,
  reportMistake,
  saveAnswers,
  setAccess,
  setBookmark,
  startSet,
]);
