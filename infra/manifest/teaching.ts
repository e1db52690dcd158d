import { announcementsStaffApi } from '#shared/teaching/announcements/staff-api';
import { batchesStaffApi } from '#shared/teaching/batches/staff-api';
import { classesApi } from '#shared/teaching/classes/api';
import { classesStaffApi } from '#shared/teaching/classes/staff-api';
import { doubtsApi } from '#shared/teaching/doubts/api';
import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { rosterApi } from '#shared/teaching/roster/api';
import { files, readParameter, readTable, writeTable } from '../grants';
import type { FunctionSpec } from './spec';

const DOUBTS_GRANTS = [
  readTable,
  writeTable,
  files('media/doubts/', 'read', 'write', 'erase'),
  files('media/answers/', 'write', 'erase'),
  readParameter('site-url'),
  readParameter('media-signing-key'),
];

export const TEACHING_FUNCTIONS: FunctionSpec[] = [
  {
    name: 'classes',
    api: [classesApi],
    grants: [readTable, writeTable, readParameter('site-url')],
    settings: ['BRAND_NAME'],
  },
  { name: 'doubts', api: [doubtsApi], grants: DOUBTS_GRANTS, settings: ['MEDIA_KEY_ID'] },
  {
    name: 'teaching-staff',
    api: [announcementsStaffApi, batchesStaffApi, classesStaffApi, doubtsStaffApi, rosterApi],
    grants: DOUBTS_GRANTS,
    settings: ['MAIL_FROM', 'MEDIA_KEY_ID'],
    timeoutSeconds: 29,
  },
];
