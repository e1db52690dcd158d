import { Button, Divider, Group, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { DarkModeSwitch, LanguageChoice } from '@/features/accounts/settings/controls';
import { useCatalog } from '@/lib/catalog';
import { useUserId } from '@/lib/me';
import { useAtLeast } from '@/lib/screen';
import { Loaded } from '@/ui/loaded';
import { PageLoader } from '@/ui/page-loader';
import { MenuDrawer } from './menu-drawer';
import { DoubtsLink, MenuLinks, OwnLinks, PracticeLink, StaffLink, TimetableLink } from './menu-links';
import { UserCard } from './user-card';
import classes from './menus.module.css';

// Every link here replaces the menu's own entry in the history, so that going back does not reopen it.

function GetStarted() {
  const { pathname, search, hash } = useLocation();
  const redirect = pathname + search + hash;
  return (
    <div className={classes.card}>
      <Text fw={700}>{t('Get started')}</Text>
      <Text size="sm" c="dimmed">
        {t('Keep your progress and pick up where you left off.')}
      </Text>
      <Group grow mt="sm" gap="xs">
        <Button component={Link} to="/login" replace state={{ redirect }}>
          {t('Login')}
        </Button>
        <Button component={Link} to="/login" replace state={{ redirect, mode: 'signUp' }} variant="default">
          {t('Sign up')}
        </Button>
      </Group>
    </div>
  );
}

function Streams() {
  return (
    <Loaded query={useCatalog()} what={t('the courses')} skeleton={<PageLoader height="14rem" />}>
      {({ streams }) =>
        streams.map(({ id, name, courses }) => (
          <details key={id} name="stream">
            <summary className={`${classes.entry} ${classes.stream}`}>
              <strong>{name}</strong> <IconChevronDown size={18} aria-hidden />
            </summary>
            <div className={classes.nested}>
              {courses.map((course) => (
                <Link key={course.id} to={course.path} replace className={classes.entry}>
                  {course.name}
                </Link>
              ))}
            </div>
          </details>
        ))
      }
    </Loaded>
  );
}

function PersonalLinks() {
  const [beyondPhone, onDesktop] = [useAtLeast('sm'), useAtLeast('md')];
  return (
    <>
      <StaffLink replace />
      <TimetableLink replace />
      <MenuLinks replace names={['courses']} />
      <PracticeLink replace />
      <DoubtsLink replace />
      <MenuLinks replace names={['revise', 'notes', 'bookmarks', 'downloads', 'history']} />
      <Divider my="xs" />
      {!beyondPhone && <MenuLinks replace names={['fuel', 'coins']} />}
      <MenuLinks replace names={['certifications', 'certificates']} />
      {!onDesktop && <MenuLinks replace names={['notifications']} />}
      <MenuLinks replace names={['account', 'purchases']} />
      <Divider my="xs" />
    </>
  );
}

export default function SideMenu({ onClose }: { onClose: () => void }) {
  const signedIn = !!useUserId();
  return (
    <MenuDrawer onClose={onClose}>
      {signedIn ? <UserCard onLeave={onClose} /> : <GetStarted />}
      {signedIn && <LanguageChoice />}
      {signedIn ? <PersonalLinks /> : <MenuLinks replace names={['fuel', 'coins', 'certifications']} />}
      <MenuLinks replace names={['books']} />
      <OwnLinks replace />
      <Streams />
      <Divider my="xs" />
      <DarkModeSwitch />
      {signedIn && <MenuLinks replace names={['settings', 'support']} />}
      <MenuLinks replace names={['careers', 'about']} />
    </MenuDrawer>
  );
}
