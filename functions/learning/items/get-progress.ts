import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { listProgress } from './store';

export const getProgress = handle(learningApi.getProgress, async ({ user }) => ({
  courses: (await listProgress(user.id)).map(({ courseId, completed = [], lastLectureId }) => ({
    id: courseId,
    completed: [...completed],
    lastLectureId,
  })),
}));
