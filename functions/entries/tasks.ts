import { gradeAttempt } from '../assessment/grading/tasks';
import { advanceTest, advanceTests } from '../assessment/grading/tests/advance';
import { releaseHold } from '../commerce/caps/tasks';
import { claimForNewContact, remindOfAccess } from '../commerce/entitlements/tasks';
import { remindOfFuel, replayDelivery } from '../commerce/orders/tasks';
import { announceCourse } from '../discovery/home/tasks';
import { sendHints } from '../platform/invalidations/tasks';
import { taskWorker } from '../platform/tasks/workers';
import { planReminders, remindOfClass } from '../teaching/classes/reminders';
import { syncStudentTask } from '../teaching/roster/sync-task';

export const handler = taskWorker([
  claimForNewContact,
  releaseHold,
  remindOfAccess,
  remindOfFuel,
  replayDelivery,
  sendHints,
  gradeAttempt,
  announceCourse,
  advanceTest,
  advanceTests,
  syncStudentTask,
  planReminders,
  remindOfClass,
]);
