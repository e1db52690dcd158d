import type { PersonalData } from '../../platform/personal-data';

export const notificationsData: PersonalData = {
  own: {
    notification: ['title', 'body', 'createdAt'],
    notificationChoices: ['clearedAt', 'muted'],
    sentAlert: [],
  },
  impersonal: ['news'],
};
