import { listOffers } from '../assessment/certificates/list-offers';
import { getTest, listTests } from '../assessment/grading/tests/get-test';
import { listUpcomingTests } from '../assessment/grading/tests/list-upcoming';
import { listSubjects } from '../assessment/practice/list-subjects';
import { getCoinPacks } from '../commerce/plans/get-coin-packs';
import { getFuelPlans } from '../commerce/plans/get-fuel-plans';
import { listProducts } from '../commerce/products/list-products';
import { getCatalog } from '../content/catalog/get-catalog';
import { getCourse, getSalesPage } from '../content/catalog/get-course';
import { getLatest } from '../content/catalog/get-latest';
import { getFaculty } from '../discovery/faculty/get-faculty';
import { listFaculty } from '../discovery/faculty/list-faculty';
import { servePages } from '../discovery/pages/serve-pages';
import { getPaidContent } from '../discovery/site/get-paid-content';
import { getSettings } from '../discovery/site/get-settings';
import { readContent } from '../discovery/site/read-content';

export const handler = servePages([
  ...readContent,
  getCatalog,
  getCoinPacks,
  getCourse,
  getSalesPage,
  getFaculty,
  getFuelPlans,
  getLatest,
  getPaidContent,
  getSettings,
  getTest,
  listFaculty,
  listOffers,
  listProducts,
  listSubjects,
  listTests,
  listUpcomingTests,
]);
