import { serve } from '../platform/http/serve';
import { listAudiences, measureAudience, sendAnnouncement } from '../teaching/announcements/staff/compose';
import { cancelAnnouncement, listSent } from '../teaching/announcements/staff/history';
import { getDates, setDates } from '../teaching/batches/staff/dates';
import { listClasses } from '../teaching/classes/staff/list-classes';
import { cancelClass, changeClass, scheduleClasses } from '../teaching/classes/staff/schedule';
import { answer, close, setClaim } from '../teaching/doubts/staff/answer';
import { convertComment } from '../teaching/doubts/staff/convert-comment';
import { listPublished, publish, unpublish } from '../teaching/doubts/staff/publish';
import { getContext, getDoubt, listDoubts, listOfStudent } from '../teaching/doubts/staff/read-doubts';
import { deleteSavedReply, listSavedReplies, saveReply } from '../teaching/doubts/staff/saved-replies';
import { getRouting, listCourses, setTeachers } from '../teaching/doubts/staff/teachers';
import { getWaits } from '../teaching/doubts/staff/waits';
import { deleteBatch, getChoices, listBatches, saveBatch } from '../teaching/roster/edit-batches';
import { addMembers, removeMember } from '../teaching/roster/edit-members';
import { getRecord } from '../teaching/roster/get-record';
import { downloadRoster, listRoster } from '../teaching/roster/list-roster';

export const handler = serve([
  cancelAnnouncement,
  listAudiences,
  listSent,
  measureAudience,
  sendAnnouncement,
  addMembers,
  cancelClass,
  changeClass,
  deleteBatch,
  downloadRoster,
  getChoices,
  getDates,
  getRecord,
  listBatches,
  listClasses,
  listRoster,
  removeMember,
  saveBatch,
  scheduleClasses,
  setDates,
  answer,
  close,
  setClaim,
  convertComment,
  listPublished,
  publish,
  unpublish,
  getContext,
  getDoubt,
  listDoubts,
  listOfStudent,
  deleteSavedReply,
  listSavedReplies,
  saveReply,
  getRouting,
  listCourses,
  setTeachers,
  getWaits,
]);
