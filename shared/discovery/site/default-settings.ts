import type { AcademyConfig } from '../../config';
import type { SiteSettings } from './api';

/** The settings of an academy whose operator has saved none. */
export const defaultSettings = ({
  brand,
  donate,
}: Pick<AcademyConfig, 'brand' | 'donate'>): SiteSettings => ({
  brand: { ...brand, words: { fuel: 'Fuel', coin: 'coin', coins: 'coins' } },
  features: {
    fuel: true,
    coins: true,
    certifications: true,
    books: true,
    donations: !!donate,
    careers: true,
  },
  menu: { links: [] },
});
