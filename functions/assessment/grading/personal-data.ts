import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { anonymizeLeaderboardRow, findLeaderboardRowsOf } from './standing-store';

export const gradingData: PersonalData = {
  own: {
    // Omits `draw` and `responses`, whose bank indexes would leak a certification's answer key.
    attempt: ['title', 'course', 'quiz', 'holder', 'startedAt', 'graded', 'voidedAt'],
    quizStanding: ['sk', 'attemptCount', 'first'],
  },
  impersonal: ['regrade'],
  elsewhere: ['boardRow'],
  async erase(userId) {
    for (const row of await findLeaderboardRowsOf(userId)) await transact(anonymizeLeaderboardRow(row));
  },
};
