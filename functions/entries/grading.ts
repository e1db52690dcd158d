import { getAttempt } from '../grading/get-attempt';
import { getLeaderboards } from '../grading/get-leaderboards';
import { getQuiz } from '../grading/get-quiz';
import { getResult } from '../grading/get-result';
import { listOpenAttempts } from '../grading/list-open-attempts';
import { reportInterruption } from '../grading/report-interruption';
import { saveAnswers } from '../grading/save-answers';
import { startAttempt } from '../grading/start-attempt';
import { submitAttempt } from '../grading/submit-attempt';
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
]);
