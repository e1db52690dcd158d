import type { PersonalData } from '../../platform/personal-data';

export const authData: PersonalData = {
  own: {
    sentCode: ['to'],
    formerContact: ['contact'],
    facebookAddress: ['email'],
    linkApproval: [],
    authenticator: [],
  },
  // Keyed by a hash, and holding no personal text.
  impersonal: ['contest', 'identity', 'smsPermit', 'linkTicket', 'duplicateWarning'],
};
