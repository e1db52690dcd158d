import { ActionIcon } from '@mantine/core';
import { IconMenu2 } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { DarkModeSwitch } from '@/features/accounts/settings/controls';
import { useMe } from '@/lib/me';
import { useAtLeast } from '@/lib/screen';
import { Logo } from '@/ui/logo';
import { Portrait } from '@/ui/portrait';
import { Tag } from '@/ui/tag';
import { NotificationBell } from '../shell/bell';
import { MenuDrawer } from '../shell/menu-drawer';
import { MenuLinks } from '../shell/menu-links';
import { Popup } from '../shell/popup';
import { useSideMenu } from '../shell/use-side-menu';
import { UserCard } from '../shell/user-card';
import { StaffMenu } from './staff-menu';
import header from '../shell/header.module.css';
import classes from './staff-frame.module.css';

function Profile() {
  const { data: me } = useMe();
  return (
    <>
      <ActionIcon aria-label="Profile" popoverTarget="profile-popup">
        <Portrait name={me?.name} photo={me?.picture} size={36} />
      </ActionIcon>
      <Popup id="profile-popup">
        <UserCard />
        <MenuLinks names={['account']} />
        <DarkModeSwitch />
      </Popup>
    </>
  );
}

/** The header and side menu of the staff's consoles, in place of the students' header and footer. */
export default function StaffFrame() {
  const onDesktop = useAtLeast('md');
  const sideMenu = useSideMenu();
  return (
    <div className={classes.frame}>
      <header className={header.header}>
        <div className={header.bar}>
          {!onDesktop && (
            <ActionIcon aria-label="Menu" className={header.burger} onClick={sideMenu.open}>
              <IconMenu2 />
            </ActionIcon>
          )}
          <Link to="/staff" className={header.home}>
            <Logo />
          </Link>
          <span className={classes.tag}>
            <Tag tone="dark">Staff</Tag>
          </span>
          <div className={header.end}>
            <NotificationBell />
            <Profile />
          </div>
        </div>
      </header>
      {onDesktop ? (
        <div className={classes.side}>
          <StaffMenu />
        </div>
      ) : (
        sideMenu.isOpen && (
          <MenuDrawer onClose={sideMenu.close}>
            <StaffMenu replace />
          </MenuDrawer>
        )
      )}
    </div>
  );
}
