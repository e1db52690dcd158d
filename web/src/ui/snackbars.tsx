import '@mantine/notifications/styles.css';
import { Button, Group } from '@mantine/core';
import { Notifications, notifications } from '@mantine/notifications';
import type { Notice } from '../lib/notice';

const COLORS = { success: 'teal', error: 'red' };

export const hideNotice = (message: string) => notifications.hide(message);

export function showNotice({ message, tone, action, position, showFor }: Notice) {
  function act() {
    hideNotice(message);
    action?.run();
  }
  notifications.show({
    // The same thing said twice is shown once.
    id: message,
    color: tone ? COLORS[tone] : 'gray.6',
    position,
    autoClose: showFor,
    withBorder: true,
    closeButtonProps: { 'aria-label': 'Dismiss', size: 44, iconSize: 18 },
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
