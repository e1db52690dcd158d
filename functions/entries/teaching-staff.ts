import { serve } from '../platform/http/serve';
import { getDates, setDates } from '../teaching/batches/staff/dates';
import { listClasses } from '../teaching/classes/staff/list-classes';
import { cancelClass, changeClass, scheduleClasses } from '../teaching/classes/staff/schedule';
import { deleteBatch, getChoices, listBatches, saveBatch } from '../teaching/roster/edit-batches';
import { addMembers, removeMember } from '../teaching/roster/edit-members';
import { getRecord } from '../teaching/roster/get-record';
import { downloadRoster, listRoster } from '../teaching/roster/list-roster';

export const handler = serve([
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
