import * as z from 'zod';
import {
  courseId,
  cursor,
  itemId,
  lectureSeconds,
  emptyObject,
  pageOf,
  requiredText,
} from '../../api/fields';
import { operations } from '../../api/operation';
import { lectureCard } from '../../content/catalog/fields';
import { MAX_NOTE_LENGTH, MAX_NOTE_QUERY_LENGTH, MAX_NOTES_PER_LECTURE } from '../limits';

const ofLecture = z.lazy(() => z.object({ lectureId: itemId }));
const ofNote = z.lazy(() => ofLecture.unwrap().extend({ id: z.uuid().describe('Chosen by the caller') }));

const note = z.lazy(() =>
  z.object({ id: z.string(), lectureId: z.string(), seconds: z.int(), text: z.string() }),
);

const listedNote = z.lazy(() =>
  note.unwrap().extend({
    lecture: lectureCard
      .unwrap()
      .pick({ name: true, courseName: true, path: true })
      .optional()
      .describe('Absent if it has been removed'),
  }),
);

export type ListedNote = z.infer<typeof listedNote>;
export type LectureNote = z.infer<typeof note>;

export const notebookApi = operations({
  listNotes: {
    summary:
      "All of the student's private notes, lecture by lecture. A search's page may be empty and still have a cursor.",
    method: 'GET',
    path: '/api/notebook/notes',
    access: 'student',
    input: z.lazy(() =>
      z.object({
        q: z
          .string()
          .max(MAX_NOTE_QUERY_LENGTH)
          .optional()
          .describe("Words that must all be in the note, or in its lecture's or course's name"),
        cursor,
      }),
    ),
    output: pageOf(listedNote),
  },
  listLectureNotes: {
    summary: "The student's private notes on a lecture",
    method: 'GET',
    path: '/api/notebook/lectures/{lectureId}',
    access: 'student',
    input: ofLecture,
    output: z.lazy(() => z.object({ notes: z.array(note) })),
  },
  listCourseNotes: {
    summary: "The student's private notes on all of a course's lectures",
    method: 'GET',
    path: '/api/notebook/courses/{courseId}',
    access: 'student',
    input: z.object({ courseId, cursor }),
    output: pageOf(note),
  },
  saveNote: {
    summary: `Adds or replaces a note. Past ${MAX_NOTES_PER_LECTURE} on a lecture it fails with \`too_many_notes\`.`,
    method: 'PUT',
    path: '/api/notebook/lectures/{lectureId}/{id}',
    access: 'student',
    input: z.lazy(() =>
      ofNote.unwrap().extend({ seconds: lectureSeconds, text: requiredText(MAX_NOTE_LENGTH) }),
    ),
    output: emptyObject,
  },
  deleteNote: {
    summary: 'Deletes a note, if there is one',
    method: 'DELETE',
    path: '/api/notebook/lectures/{lectureId}/{id}',
    access: 'student',
    input: ofNote,
    output: emptyObject,
  },
});
