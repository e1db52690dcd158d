import { ActionIcon, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMenu2, IconSearch, IconSettings, IconX } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { useMe, useUserId } from '@/lib/me';
import { useAtLeast } from '@/lib/screen';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Logo } from '@/ui/logo';
import { Portrait } from '@/ui/portrait';
import { NotificationBell } from './bell';
import { LanguageSwitch } from './language-switch';
import { MainLinks } from './main-links';
import { Popup } from './popup';
import { useSideMenu } from './use-side-menu';
import { Wallet } from './wallet';
import classes from './header.module.css';

const ProfileMenu = lazy(() => import('./profile-menu'));
const SettingsMenu = lazy(() => import('./settings-menu'));
const SearchBox = lazy(() => import('@/features/discovery/search/search-box'));
const SideMenu = lazy(() => import('./side-menu'));

function VisitorActions() {
  const { prompt } = useAuthPrompt();
  return (
    <>
      <ActionIcon visibleFrom="md" aria-label={t('Settings')} popoverTarget="settings-popup">
        <IconSettings />
      </ActionIcon>
      <Popup id="settings-popup">
        <SettingsMenu />
      </Popup>
      <button type="button" className={classes.link} onClick={() => prompt('login')}>
        {t('Login')}
      </button>
      <Button visibleFrom="xs" onClick={() => prompt('signUp')}>
        {t('Sign up')}
      </Button>
    </>
  );
}

function ProfileButton({ onDesktop, openSideMenu }: { onDesktop: boolean; openSideMenu: () => void }) {
  const { data: me } = useMe();
  return (
    <>
      <ActionIcon
        aria-label={t('Profile')}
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
function Search({ isOpen, toggle }: { isOpen: boolean; toggle: () => void }) {
  return (
    <>
      <ActionIcon hiddenFrom="md" component={Link} to="/search" aria-label={t('Search')}>
        <IconSearch />
      </ActionIcon>
      <Suspense>{isOpen && <SearchBox onDone={toggle} />}</Suspense>
      <ActionIcon visibleFrom="md" aria-label={isOpen ? t('Close the search') : t('Search')} onClick={toggle}>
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
        <ActionIcon
          aria-label={t('Menu')}
          hiddenFrom={signedIn ? undefined : 'md'}
          className={classes.burger}
          onClick={sideMenu.open}
        >
          <IconMenu2 />
        </ActionIcon>
        <Link to="/" className={classes.home} data-same-for-all>
          <Logo fuel={fuel} />
        </Link>
        <MainLinks isSearching={isSearching} />
        <div className={classes.end}>
          <Search isOpen={isSearching && onDesktop} toggle={toggleSearch} />
          <LanguageSwitch isCrowded={signedIn} />
          <Wallet />
          {signedIn && <NotificationBell />}
          {signedIn ? (
            <ProfileButton onDesktop={onDesktop} openSideMenu={sideMenu.open} />
          ) : (
            <VisitorActions />
          )}
        </div>
      </div>
      <Suspense>{sideMenu.isOpen && <SideMenu onClose={sideMenu.close} />}</Suspense>
    </header>
  );
}
