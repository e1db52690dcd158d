import { upperFirst } from '@mantine/hooks';
import type { Features } from '#shared/discovery/site/features';
import type { MenuLink } from '#shared/discovery/site/menu';
import { msg, t } from '#shared/text/messages';
import { site } from '@/lib/site';

export interface MenuEntry {
  label: string;
  to: string;
  isNew?: boolean;
  /** The optional part of the academy that it leads to. */
  feature?: keyof Features;
}

export const LINKS = {
  about: { label: msg('About us'), to: '/about' },
  account: { label: msg('Account'), to: '/account' },
  bookmarks: { label: msg('Bookmarks'), to: '/bookmarks' },
  books: { label: msg('Books'), to: '/recommended-books', feature: 'books' },
  careers: { label: msg('Careers'), to: '/careers', feature: 'careers' },
  certificates: { label: msg('My Certificates'), to: '/my-certificates', feature: 'certifications' },
  certifications: {
    label: msg('Certifications'),
    to: '/certifications',
    isNew: true,
    feature: 'certifications',
  },
  coins: { label: msg('Coins'), to: '/coins', feature: 'coins' },
  courses: { label: msg('My Courses'), to: '/my-courses' },
  donate: { label: msg('Donate'), to: '/donate', feature: 'donations' },
  doubts: { label: msg('My Doubts'), to: '/my-doubts' },
  downloads: { label: msg('Downloads'), to: '/downloads' },
  fuel: { label: 'Fuel', to: '/fuel', feature: 'fuel' },
  history: { label: msg('History'), to: '/history' },
  notes: { label: msg('My Notes'), to: '/my-notes' },
  notifications: { label: msg('Notifications'), to: '/notifications' },
  practice: { label: msg('Practice'), to: '/practice' },
  privacy: { label: msg('Privacy Policy'), to: '/privacy-policy' },
  purchases: { label: msg('Purchases'), to: '/purchases' },
  refunds: { label: msg('Refund Policy'), to: '/refund-policy' },
  revise: { label: msg('Revise'), to: '/revise' },
  settings: { label: msg('Settings'), to: '/settings' },
  staff: { label: msg('Staff'), to: '/staff' },
  support: { label: msg('Chat support'), to: '/support' },
  timetable: { label: msg('Timetable'), to: '/timetable' },
  verify: { label: msg('Verify a certificate'), to: '/verify-certificate', feature: 'certifications' },
  terms: { label: msg('Terms of use'), to: '/terms-of-use' },
} satisfies Record<string, MenuEntry>;

export type LinkName = keyof typeof LINKS;

/** With the academy's own word for Fuel or coins. */
export function linkNamed(name: LinkName): MenuEntry {
  const label =
    name === 'fuel' || name === 'coins' ? upperFirst(site.brand.words[name]) : t(LINKS[name].label);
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
