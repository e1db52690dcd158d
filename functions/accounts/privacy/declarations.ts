import { statisticsData } from '../../admin/statistics/personal-data';
import { certificatesData } from '../../assessment/certificates/personal-data';
import { gradingData } from '../../assessment/grading/personal-data';
import { questionsData } from '../../assessment/questions/personal-data';
import { coinsData } from '../../commerce/coins/personal-data';
import { couponsData } from '../../commerce/coupons/personal-data';
import { fuelData } from '../../commerce/fuel/personal-data';
import { ordersData } from '../../commerce/orders/personal-data';
import { plansData } from '../../commerce/plans/personal-data';
import { commentsData } from '../../community/comments/personal-data';
import { notificationsData } from '../../community/notifications/personal-data';
import { supportData } from '../../community/support/personal-data';
import { importerData } from '../../content/authoring/personal-data';
import { catalogData } from '../../content/catalog/personal-data';
import { careersData } from '../../discovery/careers/personal-data';
import { discoveryData } from '../../discovery/home/personal-data';
import { searchData } from '../../discovery/search/personal-data';
import { siteData } from '../../discovery/site/personal-data';
import { financeData } from '../../finance/personal-data';
import { learningData } from '../../learning/items/personal-data';
import { notebookData } from '../../learning/notebook/personal-data';
import { revisionData } from '../../learning/revision/personal-data';
import { type PersonalData, platformData } from '../../platform/personal-data';
import { accountData } from '../account/personal-data';
import { authData } from '../auth/personal-data';

/** The personal data declaration of every area that stores anything. */
export const DECLARATIONS: Record<string, PersonalData> = {
  account: accountData,
  auth: authData,
  careers: careersData,
  catalog: catalogData,
  certificates: certificatesData,
  coins: coinsData,
  comments: commentsData,
  coupons: couponsData,
  discovery: discoveryData,
  finance: financeData,
  fuel: fuelData,
  grading: gradingData,
  importer: importerData,
  learning: learningData,
  notebook: notebookData,
  notifications: notificationsData,
  orders: ordersData,
  plans: plansData,
  questions: questionsData,
  revision: revisionData,
  search: searchData,
  site: siteData,
  statistics: statisticsData,
  support: supportData,
  platform: platformData,
};

export const areas = Object.values(DECLARATIONS);

export const filePrefixesOf = (userId: string) => areas.flatMap(({ files }) => files?.(userId) ?? []);
