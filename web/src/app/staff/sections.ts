import { IconChartBar, IconInbox, IconTag, IconUsers, IconWorld } from '@tabler/icons-react';
import { lazy } from 'react';
import { actsAs, type Role } from '#shared/accounts/roles';
import { FINANCE_SECTIONS } from '../../features/finance/sections';
import { STUDIO_SECTIONS } from '../../features/studio/sections';
import type { Section } from '../../ui/staff/section';

/** Staff land on the first that their roles allow. */
export const SECTIONS: Section[] = [
  {
    slug: 'dashboard',
    title: 'Dashboard',
    icon: IconChartBar,
    role: 'admin',
    Console: lazy(() => import('../../features/admin/dashboard/console')),
  },
  ...STUDIO_SECTIONS,
  {
    slug: 'site',
    title: 'Site',
    icon: IconWorld,
    role: 'author',
    Console: lazy(() => import('../../features/admin/site/console')),
  },
  {
    slug: 'selling',
    title: 'Selling',
    icon: IconTag,
    role: 'admin',
    Console: lazy(() => import('../../features/admin/selling/console')),
  },
  {
    slug: 'support',
    title: 'Support inbox',
    icon: IconInbox,
    role: 'support',
    Console: lazy(() => import('../../features/support/staff/inbox')),
  },
  {
    slug: 'people',
    title: 'People',
    icon: IconUsers,
    role: 'support',
    Console: lazy(() => import('../../features/admin/people/console')),
  },
  ...FINANCE_SECTIONS,
];

export const sectionsFor = (roles: Role[]) => SECTIONS.filter(({ role }) => actsAs(roles, role));
