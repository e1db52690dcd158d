import { announcementsStaffApi } from '#shared/teaching/announcements/staff-api';
import { batchesStaffApi } from '#shared/teaching/batches/staff-api';
import { classesApi } from '#shared/teaching/classes/api';
import { classesStaffApi } from '#shared/teaching/classes/staff-api';
import { rosterApi } from '#shared/teaching/roster/api';
import { readParameter, readTable, writeTable } from '../grants';
import type { FunctionSpec } from './spec';

export const TEACHING_FUNCTIONS: FunctionSpec[] = [
  {
    name: 'classes',
    api: [classesApi],
    grants: [readTable, writeTable, readParameter('site-url')],
    settings: ['BRAND_NAME'],
  },
  {
    name: 'teaching-staff',
    api: [announcementsStaffApi, batchesStaffApi, classesStaffApi, rosterApi],
    grants: [readTable, writeTable],
    settings: ['MAIL_FROM'],
    timeoutSeconds: 29,
  },
];
