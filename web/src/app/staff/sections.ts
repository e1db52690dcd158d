import {
  type Icon,
  IconBooks,
  IconChartBar,
  IconFileImport,
  IconInbox,
  IconListCheck,
  IconListDetails,
  IconMessageQuestion,
  IconReportMoney,
  IconSpeakerphone,
  IconTag,
  IconUsers,
  IconUsersGroup,
  IconWorld,
} from '@tabler/icons-react';
import { type ComponentType, lazy } from 'react';
import { hasRole, type Role } from '#shared/accounts/roles';

interface Section {
  /** The section is at `/staff/<slug>`, and owns every path under that. */
  slug: string;
  title: string;
  icon: Icon;
  role: Role;
  Console: ComponentType;
}

/** Staff land on the first section that their roles allow. */
export const SECTIONS: Section[] = [
  {
    slug: 'dashboard',
    title: 'Dashboard',
    icon: IconChartBar,
    role: 'admin',
    Console: lazy(() => import('./dashboard-console')),
  },
  {
    slug: 'courses',
    title: 'Courses',
    icon: IconBooks,
    role: 'author',
    Console: lazy(() => import('@/features/content/authoring/console')),
  },
  {
    slug: 'questions',
    title: 'Questions',
    icon: IconListCheck,
    role: 'author',
    Console: lazy(() => import('./questions-console')),
  },
  {
    slug: 'import',
    title: 'Import',
    icon: IconFileImport,
    role: 'author',
    Console: lazy(() => import('@/features/content/import/import-page')),
  },
  {
    slug: 'batches',
    title: 'Batches',
    icon: IconUsersGroup,
    role: 'teacher',
    Console: lazy(() => import('@/features/teaching/batches/console')),
  },
  {
    slug: 'announcements',
    title: 'Announcements',
    icon: IconSpeakerphone,
    role: 'teacher',
    Console: lazy(() => import('@/features/teaching/announcements/staff/console')),
  },
  {
    slug: 'site',
    title: 'Site',
    icon: IconWorld,
    role: 'author',
    Console: lazy(() => import('@/features/discovery/home/staff/site-console')),
  },
  {
    slug: 'selling',
    title: 'Selling',
    icon: IconTag,
    role: 'admin',
    Console: lazy(() => import('@/features/commerce/plans/staff/console')),
  },
  {
    slug: 'doubts',
    title: 'Doubts',
    icon: IconMessageQuestion,
    role: 'teacher',
    Console: lazy(() => import('@/features/teaching/doubts/staff/console')),
  },
  {
    slug: 'support',
    title: 'Support inbox',
    icon: IconInbox,
    role: 'support',
    Console: lazy(() => import('@/features/community/support/staff/inbox')),
  },
  {
    slug: 'people',
    title: 'People',
    icon: IconUsers,
    role: 'support',
    Console: lazy(() => import('@/features/accounts/people/console')),
  },
  {
    slug: 'finance',
    title: 'Finance',
    icon: IconReportMoney,
    role: 'finance',
    Console: lazy(() => import('@/features/finance/console')),
  },
  {
    slug: 'audit',
    title: 'Audit log',
    icon: IconListDetails,
    role: 'finance',
    Console: lazy(() => import('@/features/finance/audit-log')),
  },
];

export const sectionsFor = (roles: Role[]) => SECTIONS.filter(({ role }) => hasRole(roles, role));
