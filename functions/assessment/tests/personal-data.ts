import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { listEntries } from './entries';
import { removeFromRoster } from './roster';

export const testsData: PersonalData = {
  own: { testEntry: ['testId', 'remind', 'showName', 'result'] },
  // A ranking holds account ids and no names.
  impersonal: ['testState', 'rankingPart'],
  elsewhere: ['rosterRow', 'testReminder'],
  async erase(userId) {
    for (const { testId } of await listEntries(userId)) await transact(removeFromRoster(testId, userId));
  },
};
