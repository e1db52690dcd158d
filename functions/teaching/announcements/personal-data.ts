import type { PersonalData } from '../../platform/personal-data';

export const announcementsData: PersonalData = {
  own: { receivedAnnouncement: ['id', 'sentAt'] },
  // These hold account ids, which identify nobody once the accounts are erased.
  impersonal: ['announcement', 'announcementProgress', 'announcementList'],
};
