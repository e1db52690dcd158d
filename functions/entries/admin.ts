import { correctLockedName, correctName } from '../certificates/staff/correct-name';
import { listCoupons, putCoupon } from '../coupons/staff/edit-coupons';
import { getChecklist } from '../dashboard/staff/get-checklist';
import { countNow, getDepartures, getFigures } from '../dashboard/staff/overview';
import { resetAuthenticator, setRoles, setSuspended } from '../people/access';
import { changeEmail, changePhone } from '../people/contacts';
import { extendEveryone } from '../people/extend-everyone';
import { findPeople, getPerson } from '../people/find-people';
import { giveCoins, giveFuel } from '../people/gifts';
import { getPlans, putPlans } from '../plans/staff/edit-plans';
import { serve } from '../platform/http/serve';

export const handler = serve([
  changeEmail,
  changePhone,
  correctLockedName,
  correctName,
  countNow,
  extendEveryone,
  findPeople,
  getChecklist,
  getDepartures,
  getFigures,
  getPerson,
  getPlans,
  giveCoins,
  giveFuel,
  listCoupons,
  putCoupon,
  putPlans,
  resetAuthenticator,
  setRoles,
  setSuspended,
]);
