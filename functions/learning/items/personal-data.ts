import type { PersonalData } from '../../platform/personal-data';

export const learningData: PersonalData = {
  own: {
    progress: ['courseId', 'completed', 'lastLectureId', 'lastWatchedAt'],
    viewing: ['sk', 'openedAt', 'positionSeconds', 'positionAt'],
    bookmarks: ['ids'],
    watermark: ['mark'],
    slowed: ['slowedAt', 'refusals'],
  },
};
