import type { PersonalData } from '../../platform/personal-data';

export const mediaData: PersonalData = { impersonal: ['transcode', 'upload'] };
