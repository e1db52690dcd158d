import type { SettingName } from '#functions/platform/settings';
import { accountApi } from '#shared/api/account';
import { authApi } from '#shared/api/auth';
import { careersApi, careersStaffApi } from '#shared/api/careers';
import { catalogApi } from '#shared/api/catalog';
import { certificatesApi } from '#shared/api/certificates';
import { certificatesStaffApi } from '#shared/api/certificates-staff';
import { coinsApi } from '#shared/api/coins';
import { commentsStaffApi } from '#shared/api/comments';
import { couponsApi } from '#shared/api/coupons';
import { dashboardApi } from '#shared/api/dashboard';
import { facultyStaffApi } from '#shared/api/faculty-staff';
import { forumApi } from '#shared/api/forum';
import { fuelApi } from '#shared/api/fuel';
import { gradingApi } from '#shared/api/grading';
import { learningApi } from '#shared/api/learning';
import { metaApi } from '#shared/api/meta';
import { notebookApi } from '#shared/api/notebook';
import { notificationsApi } from '#shared/api/notifications';
import { ordersStaffApi } from '#shared/api/orders-staff';
import { overviewApi } from '#shared/api/overview';
import { peopleApi } from '#shared/api/people';
import { plansApi } from '#shared/api/plans';
import { privacyApi } from '#shared/api/privacy';
import { privacyStaffApi } from '#shared/api/privacy-staff';
import { revisionApi } from '#shared/api/revision';
import { sellingApi } from '#shared/api/selling';
import { siteStaffApi } from '#shared/api/site-staff';
import { supportApi, supportStaffApi } from '#shared/api/support';
import { waysInApi } from '#shared/api/ways-in';
import { VERIFY_PATH } from '#shared/certificates/public-id';
import {
  files,
  postToSockets,
  readParameter,
  readTable,
  scanTable,
  sendMail,
  sendSms,
  startLongTasks,
  userPool,
  writeTable,
} from './grants';
import { CONTENT_FUNCTIONS, CONTENT_WORK } from './manifest/content';
import { DISCOVERY_FUNCTIONS } from './manifest/discovery';
import { FULFILMENT_SETTINGS, PAYMENT_FUNCTIONS, PAYMENT_WORK } from './manifest/payments';
import type { FunctionSpec } from './manifest/spec';

export type { FunctionSpec, PoolTrigger } from './manifest/spec';

/** Below this, a cold start is short of CPU, which Lambda gives in step with memory. */
export const DEFAULT_MEMORY_MB = 1024;
export const DEFAULT_TIMEOUT_SECONDS = 15;

export const LONG_TASK_FUNCTION = 'long-tasks';

/** Also answers every address under `/api` that no function serves, so that it fails in the API's own shape. */
export const FALLBACK_FUNCTION = 'meta';

/** Where areas keep a person's files, which export reads and erasure removes. */
const PERSONAL_FOLDERS = ['avatar/', 'applications/', 'media/support/'] as const;

const SUPPORT_GRANTS = [
  readTable,
  writeTable,
  files('media/support/', 'write'),
  readParameter('site-url'),
  readParameter('media-signing-key'),
];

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
    api: [authApi, waysInApi],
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
    settings: ['BRAND_NAME', 'PROVIDERS'],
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
  { name: 'study', api: [revisionApi, notebookApi], grants: [readTable, writeTable] },
  { name: 'account', api: [accountApi], grants: [readTable, writeTable, files('avatar/', 'write')] },
  { name: 'coins', api: [coinsApi], grants: [readTable] },
  { name: 'fuel', api: [fuelApi], grants: [readTable, writeTable] },
  { name: 'notifications', api: [notificationsApi], grants: [readTable, writeTable] },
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
  { name: 'plans', api: [plansApi], grants: [readTable] },
  { name: 'coupons', api: [couponsApi], grants: [readTable] },
  ...PAYMENT_FUNCTIONS,
  { name: 'grading', api: [gradingApi], grants: [readTable, writeTable] },
  { name: 'certificates', api: [certificatesApi], grants: [readTable, writeTable], settings: ['BRAND_NAME'] },
  {
    name: 'certificate-pages',
    pages: [`${VERIFY_PATH}/{proxy+}`],
    grants: [readTable, readParameter('site-url')],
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
    ],
    grants: [readTable, writeTable, files('poster/site/', 'write')],
    settings: ['RAZORPAY_KEY_ID'],
  },
  {
    name: 'admin',
    api: [overviewApi, peopleApi, sellingApi],
    grants: [
      readTable,
      writeTable,
      userPool('AdminGetUser', 'AdminDeleteUser', 'AdminUpdateUserAttributes', 'AdminUserGlobalSignOut'),
      // The launch checklist says whether these are set.
      readParameter('razorpay-key-secret'),
      readParameter('razorpay-webhook-secret'),
    ],
    settings: ['BRAND_NAME', 'RAZORPAY_KEY_ID', 'SELLER'],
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
      ...CONTENT_WORK.grants,
      ...PAYMENT_WORK.grants,
      files('media/', 'read', 'list'),
      files('search/', 'read', 'write', 'list', 'delete'),
      ...PERSONAL_FOLDERS.map((folder) => files(folder, 'erase')),
      userPool(...SYNC_POOL_USER, 'AdminDeleteUser'),
      sendSms,
      sendMail,
      readParameter('site-url'),
    ],
    settings: ['BRAND_NAME', 'STAGE', ...CONTENT_WORK.settings, ...PAYMENT_WORK.settings],
    timeoutSeconds: 600,
  },
  {
    name: 'migrations',
    onEvents: { source: 'aws.cloudformation', detailType: 'CloudFormation Stack Status Change' },
    everyMinutes: 5,
    grants: [readTable, scanTable, writeTable],
    settings: ['STACK_NAME'],
    memoryMb: 512,
    timeoutSeconds: 290,
  },
  ...CONTENT_FUNCTIONS,
];

const TOKEN_SETTINGS: SettingName[] = ['TOKEN_ISSUER', 'TOKEN_KEYS_URL', 'USER_POOL_CLIENT_ID'];

export function settingsOf({ api, pages, sockets, poolTriggers, grants, settings = [] }: FunctionSpec) {
  const names = new Set<SettingName>([
    ...(api || pages ? ['ORIGIN_SECRET' as const] : []),
    ...(api || sockets ? TOKEN_SETTINGS : []),
    ...grants.map((grant) => grant.setting),
    ...settings,
  ]);
  // The pool is made after its triggers, so they take its id from their event.
  if (poolTriggers) names.delete('USER_POOL_ID');
  return [...names];
}
