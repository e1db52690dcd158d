import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { libraryApi } from '#shared/assessment/library/api';
import { practiceStaffApi } from '#shared/assessment/practice/staff-api';
import { reportsStaffApi } from '#shared/assessment/reports/staff-api';
import { testsStaffApi } from '#shared/assessment/tests/staff-api';
import { studioApi } from '#shared/content/authoring/api';
import { studioBanksApi } from '#shared/content/authoring/banks-api';
import { studioFilesApi } from '#shared/content/authoring/files-api';
import { recordingsApi } from '#shared/teaching/classes/staff-api';
import { files, readParameter, readTable, transcode, writeTable } from '../grants';
import type { FunctionSpec, TaskNeeds } from './spec';

export const CONTENT_FUNCTIONS: FunctionSpec[] = [
  {
    name: 'studio',
    api: [studioApi, studioBanksApi, studioFilesApi, libraryApi, recordingsApi],
    grants: [
      readTable,
      writeTable,
      files('uploads/', 'read', 'write', 'list'),
      files('media/', 'write'),
      files('figure/', 'write', 'list'),
      files('poster/', 'read', 'write', 'list', 'delete'),
      files('library/', 'read', 'list'),
      readParameter('site-url'),
      readParameter('media-signing-key'),
    ],
    settings: ['MEDIA_KEY_ID'],
    // A whole vCPU and API Gateway's full timeout, to read a PDF, render a poster or search the library.
    memoryMb: 1769,
    timeoutSeconds: 29,
  },
  {
    name: 'grading-staff',
    api: [gradingStaffApi, testsStaffApi, practiceStaffApi, reportsStaffApi],
    grants: [readTable, writeTable, files('library/', 'read', 'list')],
    timeoutSeconds: 29,
  },
];

export const CONTENT_TASK_NEEDS: TaskNeeds = {
  grants: [
    files('media/', 'read', 'write', 'list', 'delete'),
    files('uploads/', 'read', 'write', 'list'),
    files('figure/', 'read', 'write', 'list'),
    files('poster/', 'read', 'write', 'list', 'delete'),
    files('library/', 'read', 'write', 'list', 'delete'),
    transcode,
  ],
  settings: [],
};
