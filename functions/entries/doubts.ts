import { serve } from '../platform/http/serve';
import { findSimilar, listAnswers, openPhotos } from '../teaching/doubts/answers/read-answers';
import { ask, followUp } from '../teaching/doubts/ask';
import { deleteMine, getMine, getOffer, listMine, markSolved } from '../teaching/doubts/my-doubts';
import { answer, close, setClaim } from '../teaching/doubts/staff/answer';
import { convertComment } from '../teaching/doubts/staff/convert-comment';
import { listPublished, publish, unpublish } from '../teaching/doubts/staff/publish';
import { getContext, getDoubt, listDoubts, listOfStudent } from '../teaching/doubts/staff/read-doubts';
import { deleteSavedReply, listSavedReplies, saveReply } from '../teaching/doubts/staff/saved-replies';
import { getRouting, listCourses, setTeachers } from '../teaching/doubts/staff/teachers';
import { getWaits } from '../teaching/doubts/staff/waits';

export const handler = serve([
  answer,
  ask,
  close,
  convertComment,
  deleteMine,
  deleteSavedReply,
  findSimilar,
  followUp,
  getContext,
  getDoubt,
  getMine,
  getOffer,
  getRouting,
  getWaits,
  listAnswers,
  listCourses,
  listDoubts,
  listMine,
  listOfStudent,
  listPublished,
  listSavedReplies,
  markSolved,
  openPhotos,
  publish,
  saveReply,
  setClaim,
  setTeachers,
  unpublish,
]);
