import { DarkModeSwitch } from '@/features/accounts/settings/controls';
import { DoubtsLink, MenuLinks, PracticeLink, StaffLink, TimetableLink } from './menu-links';
import { UserCard } from './user-card';

export default function ProfileMenu() {
  return (
    <>
      <UserCard />
      <StaffLink />
      <TimetableLink />
      <MenuLinks names={['account', 'courses']} />
      <PracticeLink />
      <DoubtsLink />
      <MenuLinks
        names={[
          'revise',
          'certificates',
          'purchases',
          'history',
          'bookmarks',
          'notes',
          'downloads',
          'settings',
        ]}
      />
      <DarkModeSwitch />
      <MenuLinks names={['support', 'about', 'careers']} />
    </>
  );
}
