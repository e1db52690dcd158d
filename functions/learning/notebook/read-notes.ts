import { notebookApi } from '#shared/learning/notebook/api';
import { handle } from '../../platform/http/handle';
import { findCourseNotes, findLectureNotes } from './store';

export const listLectureNotes = handle(notebookApi.listLectureNotes, async ({ user, input }) => ({
  notes: await findLectureNotes(user.id, input.lectureId),
}));

export const listCourseNotes = handle(notebookApi.listCourseNotes, ({ user, input }) =>
  findCourseNotes(user.id, input.courseId, input.cursor),
);
