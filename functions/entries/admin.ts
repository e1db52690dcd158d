import { resetAuthenticator, setRoles, setSuspended } from '../accounts/people/access';
import { changeEmail, changePhone } from '../accounts/people/contacts';
import { extendEveryone } from '../accounts/people/extend-everyone';
import { findPeople, getPerson } from '../accounts/people/find-people';
import { giveCoins, giveFuel } from '../accounts/people/gifts';
import { changeGroup, changeRows, getGroupChange } from '../accounts/people/holders/change-access';
import { giveProduct } from '../accounts/people/holders/give-product';
import { findByContact, getChoices, listHeld, listHolders } from '../accounts/people/holders/list-holders';
import { getImport, startImport, uploadSheet } from '../accounts/people/import/operations';
import { getChecklist } from '../admin/dashboard/staff/get-checklist';
import { listSlowed } from '../admin/dashboard/staff/list-slowed';
import { countNow, getDepartures, getFigures } from '../admin/dashboard/staff/overview';
import { getExport, startExport } from '../admin/export/operations';
import { correctLockedName, correctName } from '../assessment/certificates/staff/correct-name';
import { listCoupons, putCoupon } from '../commerce/coupons/staff/edit-coupons';
import { getPlans, putPlans } from '../commerce/products/staff/edit-plans';
import { listProducts, putProduct } from '../commerce/products/staff/edit-products';
import { serve } from '../platform/http/serve';

export const handler = serve([
  changeEmail,
  changeGroup,
  changePhone,
  changeRows,
  correctLockedName,
  correctName,
  countNow,
  extendEveryone,
  findByContact,
  findPeople,
  getChecklist,
  getChoices,
  getDepartures,
  getExport,
  getFigures,
  listSlowed,
  getGroupChange,
  getImport,
  getPerson,
  getPlans,
  giveCoins,
  giveFuel,
  giveProduct,
  listCoupons,
  listHeld,
  listHolders,
  listProducts,
  putCoupon,
  putPlans,
  putProduct,
  resetAuthenticator,
  setRoles,
  setSuspended,
  startImport,
  uploadSheet,
  startExport,
]);
