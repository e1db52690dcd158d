import { ActionIcon, Box, Group, Text } from '@mantine/core';
import { IconLogout } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { openDialog } from '@/lib/dialogs';
import { useMe } from '@/lib/me';
import { Portrait } from '@/ui/portrait';
import classes from './menus.module.css';

export function UserCard({ onLeave }: { onLeave?: () => void }) {
  const { data: me } = useMe();
  function askToLogOut() {
    onLeave?.();
    openDialog({ name: 'logout' });
  }
  return (
    <Group className={classes.card} wrap="nowrap" gap="sm">
      <Portrait name={me?.name} photo={me?.picture} size={40} />
      <Box miw={0} flex={1}>
        <Text fw={600} size="sm" truncate>
          {me?.name}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {me?.email ?? me?.phone}
        </Text>
      </Box>
      <ActionIcon aria-label={t('Logout')} title={t('Logout')} data-closes-popup onClick={askToLogOut}>
        <IconLogout size={20} />
      </ActionIcon>
    </Group>
  );
}
