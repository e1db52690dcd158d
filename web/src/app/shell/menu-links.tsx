import {
  type Icon,
  IconAward,
  IconBell,
  IconBookmark,
  IconBooks,
  IconBriefcase,
  IconCards,
  IconCertificate,
  IconCoins,
  IconDownload,
  IconFlame,
  IconHistory,
  IconInfoCircle,
  IconMessageCircle,
  IconPencil,
  IconReceipt,
  IconSchool,
  IconSettings,
  IconShieldLock,
  IconTargetArrow,
  IconUser,
} from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { useHasPractice } from '@/features/assessment/practice/open-subjects';
import { useMe } from '@/lib/me';
import { useOffersFuel } from '@/lib/products';
import { type LinkName, LINKS } from './links';
import classes from './menus.module.css';

const ICONS = {
  about: IconInfoCircle,
  account: IconUser,
  bookmarks: IconBookmark,
  books: IconBooks,
  careers: IconBriefcase,
  certificates: IconAward,
  certifications: IconCertificate,
  coins: IconCoins,
  courses: IconSchool,
  downloads: IconDownload,
  fuel: IconFlame,
  history: IconHistory,
  notes: IconPencil,
  notifications: IconBell,
  practice: IconTargetArrow,
  purchases: IconReceipt,
  revise: IconCards,
  settings: IconSettings,
  staff: IconShieldLock,
  support: IconMessageCircle,
} satisfies Partial<Record<LinkName, Icon>>;

interface Props {
  names: (keyof typeof ICONS)[];
  /** Overrides the default labels in this menu. */
  labels?: Partial<Record<LinkName, string>>;
  replace?: boolean;
}

export function MenuLinks({ names, labels, replace }: Props) {
  const [offersFuel, me] = [useOffersFuel(), useMe().data];
  const shown = names.filter((name) => name !== 'fuel' || offersFuel || me?.fuel);
  return shown.map((name) => {
    const Symbol = ICONS[name];
    return (
      <Link key={name} to={LINKS[name].to} replace={replace} className={classes.entry}>
        <Symbol size={20} aria-hidden />
        {labels?.[name] ?? LINKS[name].label}
      </Link>
    );
  });
}

export function PracticeLink({ replace }: Pick<Props, 'replace'>) {
  return useHasPractice() ? <MenuLinks names={['practice']} replace={replace} /> : null;
}

export function StaffLink({ replace }: Pick<Props, 'replace'>) {
  return useMe().data?.roles.length ? <MenuLinks names={['staff']} replace={replace} /> : null;
}
