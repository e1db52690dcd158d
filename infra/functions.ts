import type { SettingName } from '#functions/platform/settings';
import { accountApi } from '#shared/accounts/account/api';
import { forumApi } from '#shared/accounts/account/forum-api';
import { authApi } from '#shared/accounts/auth/api';
import { loginMethodsApi } from '#shared/accounts/auth/login-methods-api';
import { peopleApi } from '#shared/accounts/people/api';
import { studentsApi } from '#shared/accounts/people/students-api';
import { privacyApi } from '#shared/accounts/privacy/api';
import { privacyStaffApi } from '#shared/accounts/privacy/staff-api';
import { dashboardApi } from '#shared/admin/dashboard/api';
import { academyExportApi } from '#shared/admin/dashboard/export-api';
import { overviewApi } from '#shared/admin/dashboard/overview-api';
import { metaApi } from '#shared/api/meta';
import { certificatesApi } from '#shared/assessment/certificates/api';
import { VERIFY_PATH } from '#shared/assessment/certificates/public-id';
import { certificatesStaffApi } from '#shared/assessment/certificates/staff-api';
import { gradingApi } from '#shared/assessment/grading/api';
import { practiceApi } from '#shared/assessment/practice/api';
import { reportsApi } from '#shared/assessment/reports/api';
import { testsApi } from '#shared/assessment/tests/api';
import { coinsApi } from '#shared/commerce/coins/api';
import { couponsApi } from '#shared/commerce/coupons/api';
import { entitlementsApi } from '#shared/commerce/entitlements/api';
import { fuelApi } from '#shared/commerce/fuel/api';
import { ordersStaffApi } from '#shared/commerce/orders/staff-api';
import { plansApi } from '#shared/commerce/plans/api';
import { sellingApi } from '#shared/commerce/plans/staff-api';
import { productsApi, productsStaffApi } from '#shared/commerce/products/api';
import { commentsStaffApi } from '#shared/community/comments/api';
import { notificationsApi } from '#shared/community/notifications/api';
import { channelsApi } from '#shared/community/notifications/channels-api';
import { supportApi, supportStaffApi } from '#shared/community/support/api';
import { catalogApi } from '#shared/content/catalog/api';
import { careersApi, careersStaffApi } from '#shared/discovery/careers/api';
import { facultyStaffApi } from '#shared/discovery/faculty/staff-api';
import { brandApi } from '#shared/discovery/site/brand-api';
import { siteStaffApi } from '#shared/discovery/site/staff-api';
import { learningApi } from '#shared/learning/items/api';
import { notebookApi } from '#shared/learning/notebook/api';
import { revisionApi } from '#shared/learning/revision/api';
import { announcementsApi } from '#shared/teaching/announcements/api';
import {
  files,
  postToSockets,
  readMailQuota,
  readParameter,
  readTable,
  scanTable,
  sendMail,
  sendSms,
  startLongTasks,
  userPool,
  writeTable,
} from './grants';
import { CONTENT_FUNCTIONS, CONTENT_TASK_NEEDS } from './manifest/content';
import { DISCOVERY_FUNCTIONS } from './manifest/discovery';
import { FULFILMENT_SETTINGS, PAYMENT_FUNCTIONS, PAYMENT_TASK_NEEDS } from './manifest/payments';
import type { FunctionSpec } from './manifest/spec';
import { TEACHING_FUNCTIONS } from './manifest/teaching';

export type { FunctionSpec, PoolTrigger } from './manifest/spec';

/** Below this, a cold start is short of CPU, which Lambda allocates in proportion to memory. */
export const DEFAULT_MEMORY_MB = 1024;
export const DEFAULT_TIMEOUT_SECONDS = 15;

export const LONG_TASK_FUNCTION = 'long-tasks';

/** Also serves every `/api` path that no other function does, so that the error has the API's format. */
export const FALLBACK_FUNCTION = 'meta';

/** Where areas keep a person's files, which export reads and erasure removes. */
const PERSONAL_FOLDERS = ['avatar/', 'applications/', 'media/support/', 'media/doubts/'] as const;

const SUPPORT_GRANTS = [
  readTable,
  writeTable,
  files('media/support/', 'write'),
  readParameter('site-url'),
  readParameter('media-signing-key'),
];

const NOTIFICATION_KEYS = [readParameter('push-key'), readParameter('unsubscribe-key')];

const SYNC_POOL_USER = [
  'AdminGetUser',
  'AdminSetUserPassword',
  'AdminUpdateUserAttributes',
  'AdminDisableProviderForUser',
] as const;

/** Every Lambda function. The stack and the local cloud are both built from this list. */
export const FUNCTIONS: FunctionSpec[] = [
  {
    name: 'auth',
    api: [authApi, loginMethodsApi],
    grants: [
      readTable,
      writeTable,
      sendSms,
      sendMail,
      readParameter('site-url'),
      readParameter('link-client-id'),
      readParameter('authenticator-key'),
      userPool(...SYNC_POOL_USER, 'AdminDeleteUser', 'ListUsers'),
    ],
    settings: ['BRAND_NAME', 'PROVIDERS', 'STACK_NAME'],
  },
  {
    name: 'auth-triggers',
    poolTriggers: [
      'preSignUp',
      'customMessage',
      'postConfirmation',
      'defineAuthChallenge',
      'createAuthChallenge',
      'verifyAuthChallengeResponse',
      'inboundFederation',
    ],
    grants: [
      readTable,
      writeTable,
      readParameter('site-url'),
      readParameter('link-client-id'),
      sendSms,
      userPool(
        'AdminGetUser',
        'AdminCreateUser',
        'AdminDeleteUser',
        'AdminLinkProviderForUser',
        'AdminSetUserPassword',
        'AdminUserGlobalSignOut',
      ),
    ],
    settings: ['BRAND_NAME', 'MAIL_FROM'],
    timeoutSeconds: 5,
  },
  {
    name: 'careers',
    api: [careersApi, careersStaffApi],
    grants: [readTable, writeTable, files('applications/', 'write', 'list', 'read')],
  },
  { name: 'catalog', api: [catalogApi], grants: [readTable] },
  {
    name: 'learning',
    api: [learningApi],
    grants: [readTable, writeTable, readParameter('site-url'), readParameter('media-signing-key')],
    settings: ['MEDIA_KEY_ID'],
  },
  {
    name: 'study',
    api: [revisionApi, notebookApi],
    grants: [readTable, writeTable, files('library/', 'read', 'list')],
  },
  {
    name: 'practice',
    api: [practiceApi, reportsApi],
    grants: [readTable, writeTable, files('library/', 'read', 'list')],
  },
  { name: 'account', api: [accountApi], grants: [readTable, writeTable, files('avatar/', 'write')] },
  { name: 'coins', api: [coinsApi], grants: [readTable] },
  { name: 'fuel', api: [fuelApi, entitlementsApi], grants: [readTable, writeTable] },
  {
    name: 'notifications',
    api: [notificationsApi, channelsApi, announcementsApi],
    grants: [readTable, writeTable, ...NOTIFICATION_KEYS],
    settings: ['MAIL_FROM'],
  },
  ...DISCOVERY_FUNCTIONS,
  {
    name: 'privacy',
    api: [privacyApi],
    grants: [
      readTable,
      writeTable,
      userPool('AdminUserGlobalSignOut'),
      sendSms,
      ...PERSONAL_FOLDERS.map((folder) => files(folder, 'list', 'read')),
    ],
    settings: ['BRAND_NAME', 'MAIL_FROM', 'PROVIDERS'],
  },
  { name: 'plans', api: [plansApi, productsApi], grants: [readTable] },
  { name: 'coupons', api: [couponsApi], grants: [readTable] },
  ...PAYMENT_FUNCTIONS,
  { name: 'grading', api: [gradingApi, testsApi], grants: [readTable, writeTable] },
  { name: 'certificates', api: [certificatesApi], grants: [readTable, writeTable], settings: ['BRAND_NAME'] },
  {
    name: 'certificate-pages',
    pages: [`${VERIFY_PATH}/{proxy+}`],
    grants: [readTable, readParameter('site-url'), files('poster/site/', 'read')],
    memoryMb: 1769,
  },
  { name: 'support', api: [supportApi], grants: SUPPORT_GRANTS, settings: ['MEDIA_KEY_ID'] },
  { name: 'support-staff', api: [supportStaffApi], grants: SUPPORT_GRANTS, settings: ['MEDIA_KEY_ID'] },
  {
    name: 'forum',
    api: [forumApi],
    grants: [readTable, readParameter('forum-secret')],
    settings: ['FORUM_URL'],
  },
  { name: 'realtime', sockets: true, grants: [readTable, writeTable], memoryMb: 512 },
  {
    name: 'staff',
    api: [
      dashboardApi,
      certificatesStaffApi,
      ordersStaffApi,
      privacyStaffApi,
      commentsStaffApi,
      facultyStaffApi,
      siteStaffApi,
      brandApi,
    ],
    grants: [readTable, writeTable, files('poster/site/', 'write', 'read', 'list')],
    settings: ['RAZORPAY_KEY_ID', 'SITE_CONFIG'],
  },
  {
    name: 'admin',
    api: [academyExportApi, overviewApi, peopleApi, studentsApi, sellingApi, productsStaffApi],
    grants: [
      readTable,
      writeTable,
      userPool('AdminGetUser', 'AdminDeleteUser', 'AdminUpdateUserAttributes', 'AdminUserGlobalSignOut'),
      files('uploads/students/', 'read', 'write'),
      files('uploads/academy/', 'read', 'list'),
      // The launch checklist reports whether these secrets are set.
      readParameter('razorpay-key-secret'),
      readParameter('razorpay-webhook-secret'),
    ],
    settings: ['BRAND_NAME', 'MAIL_FROM', 'RAZORPAY_KEY_ID', 'SELLER'],
  },
  { name: FALLBACK_FUNCTION, api: [metaApi], grants: [], settings: ['BRAND_NAME'] },
  {
    name: 'tasks',
    onNewItems: 'task',
    everyMinutes: 1,
    grants: [readTable, writeTable, startLongTasks, postToSockets],
    settings: FULFILMENT_SETTINGS,
    memoryMb: 512,
    timeoutSeconds: 60,
  },
  {
    name: LONG_TASK_FUNCTION,
    grants: [
      readTable,
      writeTable,
      ...CONTENT_TASK_NEEDS.grants,
      ...PAYMENT_TASK_NEEDS.grants,
      files('media/', 'read', 'list'),
      files('search/', 'read', 'write', 'list', 'delete'),
      ...PERSONAL_FOLDERS.map((folder) => files(folder, 'erase')),
      files('uploads/students/', 'erase'),
      files('media/answers/', 'erase'),
      readMailQuota,
      ...NOTIFICATION_KEYS,
      userPool(...SYNC_POOL_USER, 'AdminDeleteUser'),
      sendSms,
      sendMail,
      readParameter('site-url'),
    ],
    settings: [
      'BRAND_NAME',
      'CLOUDFRONT_PLAN',
      'PUSH_URL_PREFIX',
      'STACK_NAME',
      'STAGE',
      'VIDEO',
      ...CONTENT_TASK_NEEDS.settings,
      ...PAYMENT_TASK_NEEDS.settings,
    ],
    timeoutSeconds: 600,
  },
  {
    name: 'migrations',
    onEvents: { sources: ['aws.cloudformation'], detailTypes: ['CloudFormation Stack Status Change'] },
    everyMinutes: 5,
    grants: [readTable, scanTable, writeTable],
    settings: ['STACK_NAME'],
    memoryMb: 512,
    timeoutSeconds: 290,
  },
  {
    name: 'service-events',
    onEvents: {
      sources: ['aws.mediaconvert', 'aws.ses'],
      detailTypes: ['MediaConvert Job State Change', 'Email Bounced', 'Email Complaint Received'],
    },
    grants: [readTable, writeTable],
    settings: ['STACK_NAME'],
    memoryMb: 512,
  },
  ...CONTENT_FUNCTIONS,
  ...TEACHING_FUNCTIONS,
];

const TOKEN_SETTINGS: SettingName[] = ['TOKEN_ISSUER', 'TOKEN_KEYS_URL', 'USER_POOL_CLIENT_ID'];

export function settingsOf({ api, pages, sockets, poolTriggers, grants, settings = [] }: FunctionSpec) {
  const names = new Set<SettingName>([
    ...(api || pages ? ['ORIGIN_SECRET' as const] : []),
    ...(api || sockets ? TOKEN_SETTINGS : []),
    ...grants.map((grant) => grant.setting),
    ...settings,
  ]);
  // The pool is created after its triggers, so they take its id from their event.
  if (poolTriggers) names.delete('USER_POOL_ID');
  return [...names];
}
