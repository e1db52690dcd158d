import type { PersonalData } from '../../platform/personal-data';

export const capsData: PersonalData = { own: { capHold: [] }, impersonal: ['capCount'] };
