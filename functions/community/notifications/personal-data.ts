import { findProfile } from '../../accounts/account';
import { findSuppression, liftSuppression } from '../../platform/mail-suppression';
import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';

export const notificationsData: PersonalData = {
  own: {
    notification: ['title', 'body', 'createdAt'],
    notificationChoices: ['clearedAt', 'muted'],
    channelChoices: ['isMailOff', 'marketingAgreedAt', 'marketingWithdrawnAt'],
    pushSubscription: ['endpoint'],
    sentAlert: [],
  },
  // A waiting mail is like a task: it names an account and no address, and is gone within days.
  impersonal: ['news', 'dispatch', 'waitingMail', 'begunDelivery'],
  async find(userId): Promise<Record<string, unknown[]>> {
    const email = (await findProfile(userId))?.email;
    const found = email && (await findSuppression(email));
    return found ? { mailSuppression: [{ reason: found.reason, at: found.at }] } : {};
  },
  async erase(userId) {
    const email = (await findProfile(userId))?.email;
    if (email) await transact([liftSuppression(email)]);
  },
};
