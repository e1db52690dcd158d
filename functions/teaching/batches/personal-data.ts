import type { PersonalData } from '../../platform/personal-data';
import { retryOnStaleRead, transact } from '../../platform/table';
import { listMemberships, removeMember } from './member-store';

export const batchesData: PersonalData = {
  own: { member: ['groupId', 'joinedAt', 'visitedAt', 'attended', 'isFormer'], memberOrder: [] },
  impersonal: ['batch', 'rosterCount'],
  erase: (userId) =>
    retryOnStaleRead(async () => {
      for (const member of await listMemberships(userId)) await transact(removeMember(member));
    }),
};
