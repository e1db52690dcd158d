import { Button, Group } from '@mantine/core';
import '@mantine/notifications/styles.css';
import { Notifications, notifications } from '@mantine/notifications';
import { t } from '#shared/text/messages';
import type { Notice } from './notice';

const COLORS = { success: 'teal', error: 'red' };

export const hideNotice = (id: string) => notifications.hide(id);

export function showNotice({ message, id = message, tone, action, position, showFor }: Notice) {
  function act() {
    hideNotice(id);
    action?.run();
  }
  notifications.show({
    id,
    color: tone ? COLORS[tone] : 'gray.6',
    position,
    autoClose: showFor,
    withBorder: true,
    closeButtonProps: { 'aria-label': t('Dismiss'), size: 44, iconSize: 18 },
    message: (
      <Group justify="space-between" wrap="nowrap" c="var(--mantine-color-text)">
        {message}
        {action && (
          <Button variant="light" flex="none" onClick={act}>
            {action.label}
          </Button>
        )}
      </Group>
    ),
  });
}

export default function Snackbars() {
  return <Notifications position="bottom-left" limit={3} />;
}
