import { t } from '#shared/text/messages';
import { DarkModeSwitch, PlaybackDefaults } from '@/features/accounts/settings/controls';
import { MenuLinks } from './menu-links';

export default function SettingsMenu() {
  return (
    <>
      <PlaybackDefaults />
      <DarkModeSwitch />
      <MenuLinks names={['careers', 'about']} labels={{ careers: t("We're Hiring") }} />
    </>
  );
}
