import { resetAuthenticator, setRoles, setSuspended } from '../accounts/people/access';
import { changeEmail, changePhone } from '../accounts/people/contacts';
import { extendEveryone } from '../accounts/people/extend-everyone';
import { findPeople, getPerson } from '../accounts/people/find-people';
import { giveCoins, giveFuel } from '../accounts/people/gifts';
import { getChecklist } from '../admin/dashboard/staff/get-checklist';
import { countNow, getDepartures, getFigures } from '../admin/dashboard/staff/overview';
import { correctLockedName, correctName } from '../assessment/certificates/staff/correct-name';
import { listCoupons, putCoupon } from '../commerce/coupons/staff/edit-coupons';
import { getPlans, putPlans } from '../commerce/products/staff/edit-plans';
import { listProducts, putProduct } from '../commerce/products/staff/edit-products';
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
  listProducts,
  putCoupon,
  putProduct,
  putPlans,
  resetAuthenticator,
  setRoles,
  setSuspended,
]);
