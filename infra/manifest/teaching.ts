import { batchesStaffApi } from '#shared/teaching/batches/staff-api';
import { rosterApi } from '#shared/teaching/roster/api';
import { readTable, writeTable } from '../grants';
import type { FunctionSpec } from './spec';

export const TEACHING_FUNCTIONS: FunctionSpec[] = [
  {
    name: 'teaching-staff',
    api: [batchesStaffApi, rosterApi],
    grants: [readTable, writeTable],
    timeoutSeconds: 29,
  },
];
