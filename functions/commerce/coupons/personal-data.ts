import type { PersonalData } from '../../platform/personal-data';

export const couponsData: PersonalData = { own: { couponUses: ['sk', 'uses'] }, impersonal: ['coupon'] };
