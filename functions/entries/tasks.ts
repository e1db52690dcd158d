import { announceCourse } from '../discovery/tasks';
import { gradeAttempt } from '../grading/tasks';
import { remindOfFuel, replayDelivery } from '../orders/tasks';
import { sendHints } from '../platform/hints/tasks';
import { taskWorker } from '../platform/tasks/workers';

export const handler = taskWorker([remindOfFuel, replayDelivery, sendHints, gradeAttempt, announceCourse]);
