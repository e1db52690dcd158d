import {
  type Icon,
  IconAward,
  IconBell,
  IconBookmark,
  IconBooks,
  IconBriefcase,
  IconCalendar,
  IconCards,
  IconCertificate,
  IconCoins,
  IconDownload,
  IconExternalLink,
  IconFileText,
  IconFlame,
  IconHistory,
  IconInfoCircle,
  IconMessageCircle,
  IconMessageQuestion,
  IconPencil,
  IconReceipt,
  IconSchool,
  IconSettings,
  IconShieldLock,
  IconTargetArrow,
  IconUser,
} from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { useMyCertifications } from '@/features/assessment/certificates/queries';
import { useHasQuestions } from '@/features/assessment/practice/has-questions';
import { useHasPractice } from '@/features/assessment/practice/open-subjects';
import { useDoubtsOffer } from '@/features/teaching/doubts/offer';
import { useCatalog } from '@/lib/catalog';
import { useMe } from '@/lib/me';
import { SiteLink } from '@/ui/site-link';
import { chatLinks } from './chat-links';
import { isOffered, type LinkName, linkNamed, ownLinksIn } from './links';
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
  doubts: IconMessageQuestion,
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
  timetable: IconCalendar,
} satisfies Partial<Record<LinkName, Icon>>;

interface Props {
  names: (keyof typeof ICONS)[];
  /** Overrides the default labels in this menu. */
  labels?: Partial<Record<LinkName, string>>;
  replace?: boolean;
}

export function MenuLinks({ names, labels, replace }: Props) {
  // A student keeps the way to what they hold, even once the academy has stopped offering it.
  const held: Partial<Record<LinkName, unknown>> = {
    fuel: useMe().data?.fuel,
    certificates: useMyCertifications().data?.acquired.length,
  };
  const unused: Partial<Record<LinkName, boolean>> = {
    revise: !useHasQuestions(),
    downloads: useCatalog().data?.streams.every(({ courses }) =>
      courses.every(({ onlineOnly }) => onlineOnly),
    ),
  };
  const shown = names.filter((name) => (isOffered(linkNamed(name)) && !unused[name]) || held[name]);
  return shown.map((name) => {
    const Symbol = ICONS[name];
    const { to, label } = linkNamed(name);
    return (
      <Link key={name} to={to} replace={replace} className={classes.entry}>
        <Symbol size={20} aria-hidden />
        {labels?.[name] ?? label}
      </Link>
    );
  });
}

/** The operator's links. A phone's header has no room for its own, so they are here too. */
export function OwnLinks({ replace }: Pick<Props, 'replace'>) {
  const own = ownLinksIn('side', 'header').map(({ label, to }) => ({
    label,
    to,
    icon: to.startsWith('/') ? IconFileText : IconExternalLink,
  }));
  return [...own, ...chatLinks()].map(({ label, to, icon: Symbol }, at) => (
    <SiteLink key={at} to={to} replace={replace} className={classes.entry}>
      <Symbol size={20} aria-hidden />
      {label}
    </SiteLink>
  ));
}

export function PracticeLink({ replace }: Pick<Props, 'replace'>) {
  return useHasPractice() ? <MenuLinks names={['practice']} replace={replace} /> : null;
}

export function TimetableLink({ replace }: Pick<Props, 'replace'>) {
  return useMe().data?.batchIds ? <MenuLinks names={['timetable']} replace={replace} /> : null;
}

export function DoubtsLink({ replace }: Pick<Props, 'replace'>) {
  const offer = useDoubtsOffer();
  return offer?.hasAsked || offer?.askable.length ? <MenuLinks names={['doubts']} replace={replace} /> : null;
}

export function StaffLink({ replace }: Pick<Props, 'replace'>) {
  return useMe().data?.roles.length ? <MenuLinks names={['staff']} replace={replace} /> : null;
}
