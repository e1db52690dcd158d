import type { PersonalData } from '../../platform/personal-data';

export const catalogData: PersonalData = {
  impersonal: [
    'stream',
    'faculty',
    'course',
    'courseRevision',
    'courseCard',
    'latestLectures',
    'courseDraft',
    'protectedVideo',
    'salesCopy',
    'workspace',
  ],
};
