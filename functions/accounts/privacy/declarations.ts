import { academyExportData } from '../../admin/export/personal-data';
import { statisticsData } from '../../admin/statistics/personal-data';
import { certificatesData } from '../../assessment/certificates/personal-data';
import { gradingData } from '../../assessment/grading/personal-data';
import { libraryData } from '../../assessment/library/personal-data';
import { practiceData } from '../../assessment/practice/personal-data';
import { questionsData } from '../../assessment/questions/personal-data';
import { reportsData } from '../../assessment/reports/personal-data';
import { subjectsData } from '../../assessment/subjects/personal-data';
import { testsData } from '../../assessment/tests/personal-data';
import { capsData } from '../../commerce/caps/personal-data';
import { coinsData } from '../../commerce/coins/personal-data';
import { couponsData } from '../../commerce/coupons/personal-data';
import { entitlementsData } from '../../commerce/entitlements/personal-data';
import { fuelData } from '../../commerce/fuel/personal-data';
import { ordersData } from '../../commerce/orders/personal-data';
import { plansData } from '../../commerce/plans/personal-data';
import { productsData } from '../../commerce/products/personal-data';
import { commentsData } from '../../community/comments/personal-data';
import { notificationsData } from '../../community/notifications/personal-data';
import { supportData } from '../../community/support/personal-data';
import { authoringData } from '../../content/authoring/personal-data';
import { catalogData } from '../../content/catalog/personal-data';
import { importData } from '../../content/import/personal-data';
import { mediaData } from '../../content/media/personal-data';
import { careersData } from '../../discovery/careers/personal-data';
import { discoveryData } from '../../discovery/home/personal-data';
import { searchData } from '../../discovery/search/personal-data';
import { siteData } from '../../discovery/site/personal-data';
import { financeData } from '../../finance/personal-data';
import { learningData } from '../../learning/items/personal-data';
import { notebookData } from '../../learning/notebook/personal-data';
import { revisionData } from '../../learning/revision/personal-data';
import { type PersonalData, platformData } from '../../platform/personal-data';
import { announcementsData } from '../../teaching/announcements/personal-data';
import { batchesData } from '../../teaching/batches/personal-data';
import { classesData } from '../../teaching/classes/personal-data';
import { doubtsData } from '../../teaching/doubts/personal-data';
import { accountData } from '../account/personal-data';
import { authData } from '../auth/personal-data';
import { peopleData } from '../people/personal-data';

/** The personal data declaration of every area that stores anything. */
export const PERSONAL_DATA_BY_AREA: Record<string, PersonalData> = {
  'accounts/account': accountData,
  'accounts/auth': authData,
  'accounts/people': peopleData,
  'discovery/careers': careersData,
  'content/catalog': catalogData,
  'assessment/certificates': certificatesData,
  'commerce/coins': coinsData,
  'community/comments': commentsData,
  'commerce/coupons': couponsData,
  'discovery/home': discoveryData,
  finance: financeData,
  'commerce/caps': capsData,
  'commerce/entitlements': entitlementsData,
  'commerce/products': productsData,
  'commerce/fuel': fuelData,
  'assessment/grading': gradingData,
  'content/authoring': authoringData,
  'content/import': importData,
  'content/media': mediaData,
  'learning/items': learningData,
  'learning/notebook': notebookData,
  'community/notifications': notificationsData,
  'commerce/orders': ordersData,
  'commerce/plans': plansData,
  'assessment/library': libraryData,
  'assessment/questions': questionsData,
  'assessment/practice': practiceData,
  'assessment/reports': reportsData,
  'assessment/subjects': subjectsData,
  'assessment/tests': testsData,
  'learning/revision': revisionData,
  'discovery/search': searchData,
  'discovery/site': siteData,
  'admin/export': academyExportData,
  'admin/statistics': statisticsData,
  'community/support': supportData,
  'teaching/announcements': announcementsData,
  'teaching/batches': batchesData,
  'teaching/classes': classesData,
  'teaching/doubts': doubtsData,
  platform: platformData,
};

export const personalDataDeclarations = Object.values(PERSONAL_DATA_BY_AREA);

export const filePrefixesOf = (userId: string) =>
  personalDataDeclarations.flatMap(({ files }) => files?.(userId) ?? []);
