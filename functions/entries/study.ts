import { listNotes } from '../learning/notebook/list-notes';
import { listCourseNotes, listLectureNotes } from '../learning/notebook/read-notes';
import { deleteNote, saveNote } from '../learning/notebook/write-notes';
import { getDueCards } from '../learning/revision/get-due-cards';
import { getMastery } from '../learning/revision/get-mastery';
import { getStanding } from '../learning/revision/get-standing';
import { reviewCard } from '../learning/revision/review-card';
import { serve } from '../platform/http/serve';

export const handler = serve([
  deleteNote,
  getDueCards,
  getMastery,
  getStanding,
  listCourseNotes,
  listLectureNotes,
  listNotes,
  reviewCard,
  saveNote,
]);
