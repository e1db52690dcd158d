import type { PersonalData } from '../../platform/personal-data';

export const accountData: PersonalData = {
  own: {
    profile: ['id', 'name', 'email', 'phone', 'provider', 'providers', 'picture', 'language', 'createdAt'],
    address: ['address'],
    deletion: [],
    gift: [],
  },
  files: (userId) => [`avatar/${userId}.jpeg`],
};
