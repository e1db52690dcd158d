import { checkAnswer } from '../assessment/practice/check-answer';
import { countMatches } from '../assessment/practice/count-matches';
import { finishSet } from '../assessment/practice/finish-set';
import { getOverview } from '../assessment/practice/get-overview';
import { getSet } from '../assessment/practice/get-set';
import { listSubjects } from '../assessment/practice/list-subjects';
import { saveAnswers } from '../assessment/practice/save-answers';
import { setBookmark } from '../assessment/practice/set-bookmark';
import { startSet } from '../assessment/practice/start-set';
import { reportMistake } from '../assessment/reports/report-mistake';
import { serve } from '../platform/http/serve';

export const handler = serve([
  checkAnswer,
  countMatches,
  finishSet,
  getOverview,
  getSet,
  listSubjects,
  reportMistake,
  saveAnswers,
  setBookmark,
  startSet,
]);
