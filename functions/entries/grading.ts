import { getAttempt } from '../assessment/grading/get-attempt';
import { getLeaderboards } from '../assessment/grading/get-leaderboards';
import { getQuiz } from '../assessment/grading/get-quiz';
import { getResult } from '../assessment/grading/get-result';
import { listOpenAttempts } from '../assessment/grading/list-open-attempts';
import { reportInterruption } from '../assessment/grading/report-interruption';
import { saveAnswers } from '../assessment/grading/save-answers';
import { startAttempt } from '../assessment/grading/start-attempt';
import { submitAttempt } from '../assessment/grading/submit-attempt';
import { getEntry, setPreferences } from '../assessment/grading/tests/entry';
import { getSeries } from '../assessment/grading/tests/get-series';
import { getTest, listTests } from '../assessment/grading/tests/get-test';
import { listUpcomingTests } from '../assessment/grading/tests/list-upcoming';
import { serve } from '../platform/http/serve';

export const handler = serve([
  getAttempt,
  getLeaderboards,
  getQuiz,
  getResult,
  listOpenAttempts,
  reportInterruption,
  saveAnswers,
  startAttempt,
  submitAttempt,
  getEntry,
  getSeries,
  getTest,
  listTests,
  listUpcomingTests,
  setPreferences,
]);
