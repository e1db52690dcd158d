import type { PersonalData } from '../../platform/personal-data';

export const fuelData: PersonalData = { own: { fuel: ['purchasedAt', 'totalDays', 'badge'] } };
