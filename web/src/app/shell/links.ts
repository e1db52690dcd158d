export interface SiteLink {
  label: string;
  to: string;
  isNew?: boolean;
}

export const LINKS = {
  about: { label: 'About us', to: '/about' },
  account: { label: 'Account', to: '/account' },
  bookmarks: { label: 'Bookmarks', to: '/bookmarks' },
  books: { label: 'Books', to: '/recommended-books' },
  careers: { label: 'Careers', to: '/careers' },
  certificates: { label: 'My Certificates', to: '/my-certificates' },
  certifications: { label: 'Certifications', to: '/certifications', isNew: true },
  coins: { label: 'Coins', to: '/coins' },
  courses: { label: 'My Courses', to: '/my-courses' },
  donate: { label: 'Donate', to: '/donate' },
  downloads: { label: 'Downloads', to: '/downloads' },
  fuel: { label: 'Fuel', to: '/fuel' },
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
  verify: { label: 'Verify a certificate', to: '/verify-certificate' },
  terms: { label: 'Terms of use', to: '/terms-of-use' },
} satisfies Record<string, SiteLink>;

export type LinkName = keyof typeof LINKS;
