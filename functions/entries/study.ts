import { listNotes } from '../notebook/list-notes';
import { listCourseNotes, listLectureNotes } from '../notebook/read-notes';
import { deleteNote, saveNote } from '../notebook/write-notes';
import { serve } from '../platform/http/serve';
import { getDueCards } from '../revision/get-due-cards';
import { getMastery } from '../revision/get-mastery';
import { getStanding } from '../revision/get-standing';
import { reviewCard } from '../revision/review-card';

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
