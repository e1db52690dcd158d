import type { LectureNote } from '#shared/learning/notebook/api';
import { put, queryAll, queryPage, remove } from '../../platform/table';

const PAGE_SIZE = 200;

type NoteId = Pick<LectureNote, 'lectureId' | 'id'>;

const noteKey = (userId: string, { lectureId, id }: NoteId) => ({
  pk: `USER#${userId}`,
  sk: `NOTE#${lectureId}#${id}`,
});

export const findLectureNotes = (userId: string, lectureId: string) =>
  queryAll<LectureNote>({ pk: `USER#${userId}`, prefix: `NOTE#${lectureId}#`, consistent: true });

export const findCourseNotes = (userId: string, courseId: string, cursor?: string) =>
  queryPage<LectureNote>({
    pk: `USER#${userId}`,
    prefix: `NOTE#${courseId}_`,
    limit: PAGE_SIZE,
    consistent: true,
    cursor,
  });

export const findNotes = (userId: string, limit: number, cursor?: string) =>
  queryPage<LectureNote>({ pk: `USER#${userId}`, prefix: 'NOTE#', limit, consistent: true, cursor });

export const putNote = (userId: string, note: LectureNote) =>
  put({ ...noteKey(userId, note), type: 'lectureNote', ...note });

export const removeNote = (userId: string, note: NoteId) => remove(noteKey(userId, note));
