import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { disownRow, findRowsOf } from './standing-store';

export const gradingData: PersonalData = {
  own: {
    // Not the draw or the responses, whose places in the bank would give away a certification's key.
    attempt: ['title', 'course', 'quiz', 'holder', 'startedAt', 'graded', 'voidedAt'],
    quizStanding: ['sk', 'attemptCount', 'first'],
  },
  impersonal: ['regrade'],
  elsewhere: ['boardRow'],
  async erase(userId) {
    for (const row of await findRowsOf(userId)) await transact(disownRow(row));
  },
};
