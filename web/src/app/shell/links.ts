import { upperFirst } from '@mantine/hooks';
import type { Features } from '#shared/discovery/site/features';
import type { MenuLink } from '#shared/discovery/site/menu';
import { site } from '@/lib/site';

export interface MenuEntry {
  label: string;
  to: string;
  isNew?: boolean;
  /** The optional part of the academy that it leads to. */
  feature?: keyof Features;
}

export const LINKS = {
  about: { label: 'About us', to: '/about' },
  account: { label: 'Account', to: '/account' },
  bookmarks: { label: 'Bookmarks', to: '/bookmarks' },
  books: { label: 'Books', to: '/recommended-books', feature: 'books' },
  careers: { label: 'Careers', to: '/careers', feature: 'careers' },
  certificates: { label: 'My Certificates', to: '/my-certificates', feature: 'certifications' },
  certifications: { label: 'Certifications', to: '/certifications', isNew: true, feature: 'certifications' },
  coins: { label: 'Coins', to: '/coins', feature: 'coins' },
  courses: { label: 'My Courses', to: '/my-courses' },
  donate: { label: 'Donate', to: '/donate', feature: 'donations' },
  doubts: { label: 'My Doubts', to: '/my-doubts' },
  downloads: { label: 'Downloads', to: '/downloads' },
  fuel: { label: 'Fuel', to: '/fuel', feature: 'fuel' },
  history: { label: 'History', to: '/history' },
  notes: { label: 'My Notes', to: '/my-notes' },
  notifications: { label: 'Notifications', to: '/notifications' },
  practice: { label: 'Practice', to: '/practice' },
  privacy: { label: 'Privacy Policy', to: '/privacy-policy' },
  purchases: { label: 'Purchases', to: '/purchases' },
  refunds: { label: 'Refund Policy', to: '/refund-policy' },
  revise: { label: 'Revise', to: '/revise' },
  settings: { label: 'Settings', to: '/settings' },
  staff: { label: 'Staff', to: '/staff' },
  support: { label: 'Chat support', to: '/support' },
  timetable: { label: 'Timetable', to: '/timetable' },
  verify: { label: 'Verify a certificate', to: '/verify-certificate', feature: 'certifications' },
  terms: { label: 'Terms of use', to: '/terms-of-use' },
} satisfies Record<string, MenuEntry>;

export type LinkName = keyof typeof LINKS;

/** With the academy's own word for Fuel or coins. */
export function linkNamed(name: LinkName): MenuEntry {
  const label = name === 'fuel' || name === 'coins' ? upperFirst(site.brand.words[name]) : LINKS[name].label;
  return { ...LINKS[name], label };
}

export const isOffered = ({ feature }: MenuEntry) => !feature || site.features[feature];

/** The operator's links for any of these places, less those to a part that the academy does not show. */
export const ownLinksIn = (...wanted: MenuLink['places']) =>
  site.menu.links.filter(
    ({ to, places }) =>
      places.some((place) => wanted.includes(place)) &&
      Object.values<MenuEntry>(LINKS).every((link) => link.to !== to || isOffered(link)),
  );
