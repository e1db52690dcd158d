import { Drawer } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from '#shared/text/messages';
import { useRestoreFocus } from '@/lib/use-restore-focus';
import { Logo } from '@/ui/logo';

export function MenuDrawer({ onClose, children }: { onClose: () => void; children: ReactNode }) {
  useRestoreFocus();
  return (
    <Drawer.Root opened onClose={onClose} size="19rem" padding="xs">
      <Drawer.Overlay />
      <Drawer.Content>
        <Drawer.Header component="div" pl="md">
          <Drawer.Title lh="md">
            <Logo />
          </Drawer.Title>
          <Drawer.CloseButton aria-label={t('Close')} size={44} iconSize={22} />
        </Drawer.Header>
        <Drawer.Body>{children}</Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}
