import { accountApi } from './account';
import { authApi } from './auth';
import { careersApi, careersStaffApi } from './careers';
import { catalogApi } from './catalog';
import { certificatesApi } from './certificates';
import { certificatesStaffApi } from './certificates-staff';
import { coinsApi } from './coins';
import { commentsApi, commentsStaffApi } from './comments';
import { couponsApi } from './coupons';
import { dashboardApi } from './dashboard';
import { discoveryApi } from './discovery';
import { facultyApi } from './faculty';
import { facultyStaffApi } from './faculty-staff';
import { financeApi } from './finance';
import { financePaymentsApi } from './finance-payments';
import { forumApi } from './forum';
import { fuelApi } from './fuel';
import { gradingApi } from './grading';
import { gradingStaffApi } from './grading-staff';
import { learningApi } from './learning';
import { metaApi } from './meta';
import { notebookApi } from './notebook';
import { notificationsApi } from './notifications';
import type { OperationGroup } from './operation';
import { ordersApi } from './orders';
import { ordersStaffApi } from './orders-staff';
import { overviewApi } from './overview';
import { peopleApi } from './people';
import { plansApi } from './plans';
import { privacyApi } from './privacy';
import { privacyStaffApi } from './privacy-staff';
import { recommendationsApi } from './recommendations';
import { revisionApi } from './revision';
import { searchApi } from './search';
import { sellingApi } from './selling';
import { siteApi } from './site';
import { siteStaffApi } from './site-staff';
import { studioApi } from './studio';
import { studioBanksApi } from './studio-banks';
import { studioFilesApi } from './studio-files';
import { supportApi, supportStaffApi } from './support';
import { waysInApi } from './ways-in';
import { webhooksApi } from './webhooks';

/** The whole API. A function builds the schemas of every file that it imports, so it imports only those that it serves. */
export const contract = {
  account: accountApi,
  auth: authApi,
  waysIn: waysInApi,
  careers: careersApi,
  careersStaff: careersStaffApi,
  catalog: catalogApi,
  certificates: certificatesApi,
  certificatesStaff: certificatesStaffApi,
  coins: coinsApi,
  comments: commentsApi,
  commentsStaff: commentsStaffApi,
  coupons: couponsApi,
  dashboard: dashboardApi,
  discovery: discoveryApi,
  faculty: facultyApi,
  facultyStaff: facultyStaffApi,
  finance: financeApi,
  financePayments: financePaymentsApi,
  forum: forumApi,
  fuel: fuelApi,
  grading: gradingApi,
  gradingStaff: gradingStaffApi,
  learning: learningApi,
  meta: metaApi,
  notebook: notebookApi,
  notifications: notificationsApi,
  orders: ordersApi,
  ordersStaff: ordersStaffApi,
  overview: overviewApi,
  people: peopleApi,
  plans: plansApi,
  privacy: privacyApi,
  privacyStaff: privacyStaffApi,
  recommendations: recommendationsApi,
  revision: revisionApi,
  search: searchApi,
  selling: sellingApi,
  site: siteApi,
  siteStaff: siteStaffApi,
  studio: studioApi,
  studioBanks: studioBanksApi,
  studioFiles: studioFilesApi,
  support: supportApi,
  supportStaff: supportStaffApi,
  webhooks: webhooksApi,
};

/** All that the browser imports of it. */
export type Contract = typeof contract;

export const allOperations = Object.entries<OperationGroup>(contract).flatMap(([area, group]) =>
  Object.entries(group).map(([name, operation]) => ({ area, name, ...operation })),
);
