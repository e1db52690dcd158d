import { onTask } from '../../platform/tasks/run';
import { publishPosters } from '../media';

export const showPostersTask = onTask('showPosters', ({ payload }) =>
  publishPosters(payload.courseId, payload.ids),
);
