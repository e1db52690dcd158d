import { ActionIcon, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconMenu2, IconSearch, IconSettings, IconX } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { useMe, useUserId } from '@/lib/me';
import { useAtLeast } from '@/lib/screen';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Logo } from '@/ui/logo';
import { Portrait } from '@/ui/portrait';
import { Tag } from '@/ui/tag';
import { NotificationBell } from './bell';
import { LINKS } from './links';
import { Popup } from './popup';
import { useSideMenu } from './use-side-menu';
import { Wallet } from './wallet';
import classes from './header.module.css';

const CoursesMenu = lazy(() => import('./courses-menu'));
const ProfileMenu = lazy(() => import('./profile-menu'));
const SettingsMenu = lazy(() => import('./settings-menu'));
const SearchBox = lazy(() => import('@/features/discovery/search/search-box'));
const SideMenu = lazy(() => import('./side-menu'));

function DesktopLinks({ isSearching }: { isSearching: boolean }) {
  return (
    <nav aria-label="Main" className={classes.group}>
      <button type="button" className={classes.link} popoverTarget="courses-popup">
        Courses <IconChevronDown size={16} aria-hidden />
      </button>
      <Popup id="courses-popup" wide>
        <CoursesMenu />
      </Popup>
      <Link to={LINKS.certifications.to} className={classes.link}>
        {LINKS.certifications.label} <Tag>New</Tag>
      </Link>
      {!isSearching && (
        <Link to={LINKS.books.to} className={classes.link}>
          {LINKS.books.label}
        </Link>
      )}
    </nav>
  );
}

function VisitorActions({ onDesktop }: { onDesktop: boolean }) {
  const { prompt } = useAuthPrompt();
  return (
    <>
      {onDesktop && (
        <>
          <ActionIcon aria-label="Settings" popoverTarget="settings-popup">
            <IconSettings />
          </ActionIcon>
          <Popup id="settings-popup">
            <SettingsMenu />
          </Popup>
        </>
      )}
      <button type="button" className={classes.link} onClick={() => prompt('login')}>
        Login
      </button>
      <Button visibleFrom="xs" onClick={() => prompt('signUp')}>
        Sign up
      </Button>
    </>
  );
}

function ProfileButton({ onDesktop, openSideMenu }: { onDesktop: boolean; openSideMenu: () => void }) {
  const { data: me } = useMe();
  return (
    <>
      <ActionIcon
        aria-label="Profile"
        {...(onDesktop ? { popoverTarget: 'profile-popup' } : { onClick: openSideMenu })}
      >
        <Portrait name={me?.name} photo={me?.picture} size={36} />
      </ActionIcon>
      {onDesktop && (
        <Popup id="profile-popup">
          <ProfileMenu />
        </Popup>
      )}
    </>
  );
}

/** A phone has no room for the search box, and links to the search page instead. */
function Search({ onDesktop, isOpen, toggle }: { onDesktop: boolean; isOpen: boolean; toggle: () => void }) {
  if (!onDesktop)
    return (
      <ActionIcon component={Link} to="/search" aria-label="Search">
        <IconSearch />
      </ActionIcon>
    );
  return (
    <>
      <Suspense>{isOpen && <SearchBox onDone={toggle} />}</Suspense>
      <ActionIcon aria-label={isOpen ? 'Close the search' : 'Search'} onClick={toggle}>
        {isOpen ? <IconX /> : <IconSearch />}
      </ActionIcon>
    </>
  );
}

export function Header() {
  const [isSearching, { toggle: toggleSearch }] = useDisclosure();
  const signedIn = !!useUserId();
  const onDesktop = useAtLeast('md');
  const sideMenu = useSideMenu();
  const fuel = useMe().data?.fuel;
  return (
    <header className={classes.header}>
      <div className={classes.bar}>
        {(signedIn || !onDesktop) && (
          <ActionIcon aria-label="Menu" className={classes.burger} onClick={sideMenu.open}>
            <IconMenu2 />
          </ActionIcon>
        )}
        <Link to="/" className={classes.home}>
          <Logo fuel={fuel} />
        </Link>
        {onDesktop && <DesktopLinks isSearching={isSearching} />}
        <div className={classes.end}>
          <Search onDesktop={onDesktop} isOpen={isSearching} toggle={toggleSearch} />
          <Wallet />
          {signedIn && <NotificationBell />}
          {signedIn ? (
            <ProfileButton onDesktop={onDesktop} openSideMenu={sideMenu.open} />
          ) : (
            <VisitorActions onDesktop={onDesktop} />
          )}
        </div>
      </div>
      <Suspense>{sideMenu.isOpen && <SideMenu onClose={sideMenu.close} />}</Suspense>
    </header>
  );
}
