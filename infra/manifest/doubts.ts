import { doubtsApi } from '#shared/teaching/doubts/api';
import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { files, readParameter, readTable, writeTable } from '../grants';
import type { FunctionSpec } from './spec';

export const DOUBTS_FUNCTION: FunctionSpec = {
  name: 'doubts',
  api: [doubtsApi, doubtsStaffApi],
  grants: [
    readTable,
    writeTable,
    files('media/doubts/', 'read', 'write', 'erase'),
    files('media/answers/', 'write', 'erase'),
    readParameter('site-url'),
    readParameter('media-signing-key'),
  ],
  settings: ['MEDIA_KEY_ID'],
};
