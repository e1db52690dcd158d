import type { PersonalData } from '../../platform/personal-data';

/** A set's draw and stored answers would give away a key before its time. The history exports their outcomes. */
export const practiceData: PersonalData = {
  own: { practiceSet: ['subject', 'startedAt', 'finishedAt'], latestPracticeSet: [] },
};
