import { onTask } from '../../platform/tasks/run';
import { showPosters } from '../media';

export const showPostersTask = onTask('showPosters', ({ payload }) =>
  showPosters(payload.courseId, payload.ids),
);
