import type { PersonalData } from '../../platform/personal-data';

export const authData: PersonalData = {
  own: {
    sentCode: ['to'],
    formerContact: ['contact'],
    facebookAddress: ['email'],
    linkApproval: [],
    authenticator: [],
  },
  // Keyed by a hash, with no text of the person's.
  impersonal: ['contest', 'identity', 'smsPermit', 'linkTicket', 'duplicateWarning'],
};
