import { accountApi } from '../accounts/account/api';
import { forumApi } from '../accounts/account/forum-api';
import { authApi } from '../accounts/auth/api';
import { loginMethodsApi } from '../accounts/auth/login-methods-api';
import { peopleApi } from '../accounts/people/api';
import { studentsApi } from '../accounts/people/students-api';
import { privacyApi } from '../accounts/privacy/api';
import { privacyStaffApi } from '../accounts/privacy/staff-api';
import { dashboardApi } from '../admin/dashboard/api';
import { academyExportApi } from '../admin/dashboard/export-api';
import { overviewApi } from '../admin/dashboard/overview-api';
import { certificatesApi } from '../assessment/certificates/api';
import { certificatesStaffApi } from '../assessment/certificates/staff-api';
import { gradingApi } from '../assessment/grading/api';
import { gradingStaffApi } from '../assessment/grading/staff-api';
import { libraryApi } from '../assessment/library/api';
import { practiceApi } from '../assessment/practice/api';
import { practiceStaffApi } from '../assessment/practice/staff-api';
import { reportsApi } from '../assessment/reports/api';
import { reportsStaffApi } from '../assessment/reports/staff-api';
import { testsApi } from '../assessment/tests/api';
import { testsStaffApi } from '../assessment/tests/staff-api';
import { coinsApi } from '../commerce/coins/api';
import { couponsApi } from '../commerce/coupons/api';
import { entitlementsApi } from '../commerce/entitlements/api';
import { fuelApi } from '../commerce/fuel/api';
import { ordersApi } from '../commerce/orders/api';
import { ordersStaffApi } from '../commerce/orders/staff-api';
import { webhooksApi } from '../commerce/orders/webhooks-api';
import { plansApi } from '../commerce/plans/api';
import { sellingApi } from '../commerce/plans/staff-api';
import { productsApi, productsStaffApi } from '../commerce/products/api';
import { commentsApi, commentsStaffApi } from '../community/comments/api';
import { notificationsApi } from '../community/notifications/api';
import { channelsApi } from '../community/notifications/channels-api';
import { supportApi, supportStaffApi } from '../community/support/api';
import { studioApi } from '../content/authoring/api';
import { studioBanksApi } from '../content/authoring/banks-api';
import { studioFilesApi } from '../content/authoring/files-api';
import { studioTestsApi } from '../content/authoring/tests-api';
import { catalogApi } from '../content/catalog/api';
import { careersApi, careersStaffApi } from '../discovery/careers/api';
import { facultyApi } from '../discovery/faculty/api';
import { facultyStaffApi } from '../discovery/faculty/staff-api';
import { discoveryApi } from '../discovery/home/api';
import { recommendationsApi } from '../discovery/recommendations/api';
import { searchApi } from '../discovery/search/api';
import { siteApi } from '../discovery/site/api';
import { brandApi } from '../discovery/site/brand-api';
import { siteStaffApi } from '../discovery/site/staff-api';
import { financeApi } from '../finance/api';
import { offlineSalesApi } from '../finance/offline-sales-api';
import { financePaymentsApi } from '../finance/payments-api';
import { learningApi } from '../learning/items/api';
import { notebookApi } from '../learning/notebook/api';
import { revisionApi } from '../learning/revision/api';
import { announcementsApi } from '../teaching/announcements/api';
import { announcementsStaffApi } from '../teaching/announcements/staff-api';
import { batchesStaffApi } from '../teaching/batches/staff-api';
import { classesApi } from '../teaching/classes/api';
import { classesStaffApi, recordingsApi } from '../teaching/classes/staff-api';
import { doubtsApi } from '../teaching/doubts/api';
import { doubtsStaffApi } from '../teaching/doubts/staff-api';
import { rosterApi } from '../teaching/roster/api';
import { metaApi } from './meta';
import type { OperationGroup } from './operation';

/** The whole API. Importing a file builds its schemas, so a Lambda imports only the files that it serves. */
export const contract = {
  account: accountApi,
  announcements: announcementsApi,
  announcementsStaff: announcementsStaffApi,
  auth: authApi,
  waysIn: loginMethodsApi,
  batchesStaff: batchesStaffApi,
  careers: careersApi,
  careersStaff: careersStaffApi,
  catalog: catalogApi,
  certificates: certificatesApi,
  certificatesStaff: certificatesStaffApi,
  channels: channelsApi,
  classes: classesApi,
  classesStaff: classesStaffApi,
  coins: coinsApi,
  comments: commentsApi,
  commentsStaff: commentsStaffApi,
  coupons: couponsApi,
  dashboard: dashboardApi,
  discovery: discoveryApi,
  doubts: doubtsApi,
  doubtsStaff: doubtsStaffApi,
  entitlements: entitlementsApi,
  faculty: facultyApi,
  facultyStaff: facultyStaffApi,
  finance: financeApi,
  financePayments: financePaymentsApi,
  forum: forumApi,
  fuel: fuelApi,
  grading: gradingApi,
  gradingStaff: gradingStaffApi,
  learning: learningApi,
  library: libraryApi,
  meta: metaApi,
  notebook: notebookApi,
  notifications: notificationsApi,
  offlineSales: offlineSalesApi,
  orders: ordersApi,
  ordersStaff: ordersStaffApi,
  overview: overviewApi,
  academyExport: academyExportApi,
  people: peopleApi,
  plans: plansApi,
  practice: practiceApi,
  practiceStaff: practiceStaffApi,
  privacy: privacyApi,
  privacyStaff: privacyStaffApi,
  products: productsApi,
  productsStaff: productsStaffApi,
  recommendations: recommendationsApi,
  recordings: recordingsApi,
  reports: reportsApi,
  reportsStaff: reportsStaffApi,
  revision: revisionApi,
  roster: rosterApi,
  search: searchApi,
  selling: sellingApi,
  site: siteApi,
  siteStaff: siteStaffApi,
  brand: brandApi,
  students: studentsApi,
  studio: studioApi,
  studioBanks: studioBanksApi,
  studioFiles: studioFilesApi,
  studioTests: studioTestsApi,
  support: supportApi,
  supportStaff: supportStaffApi,
  tests: testsApi,
  testsStaff: testsStaffApi,
  webhooks: webhooksApi,
};

/** The browser imports only this type. */
export type Contract = typeof contract;

export const allOperations = Object.entries<OperationGroup>(contract).flatMap(([area, group]) =>
  Object.entries(group).map(([name, operation]) => ({ area, name, ...operation })),
);
