import { serve } from '../platform/http/serve';
import { listAudiences, measureAudience, sendAnnouncement } from '../teaching/announcements/staff/compose';
import { cancelAnnouncement, listSent } from '../teaching/announcements/staff/history';
import { getDates, setDates } from '../teaching/batches/staff/dates';
import { listClasses } from '../teaching/classes/staff/list-classes';
import { cancelClass, changeClass, scheduleClasses } from '../teaching/classes/staff/schedule';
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
]);
