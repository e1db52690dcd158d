import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import type { TestTiming } from './model';
import { anonymizeLeaderboardRow, findLeaderboardRowsOf } from './standing-store';

export const gradingData: PersonalData = {
  own: {
    // Omits `draw` and `responses`, whose bank indexes would leak a certification's answer key.
    attempt: ['title', 'course', 'quiz', 'test', 'holder', 'startedAt', 'graded', 'voidedAt'],
    quizStanding: ['sk', 'attemptCount', 'first'],
  },
  // A test's marks are in its entry, from when its results are out.
  isWithheld: ({ type, timing }, field) =>
    type === 'attempt' && field === 'graded' && !!(timing as TestTiming | undefined)?.closesAt,
  impersonal: ['regrade'],
  elsewhere: ['boardRow'],
  async erase(userId) {
    for (const row of await findLeaderboardRowsOf(userId)) await transact(anonymizeLeaderboardRow(row));
  },
};
