import { Drawer, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useIsTopmost } from '@/lib/use-is-topmost';
import { useRestoreFocus } from '@/lib/use-restore-focus';

interface Props {
  title: string;
  size?: string;
  /** Gives the children all the height under the title, with no padding, for panes that scroll by themselves. */
  fills?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** One row of a console, in full. Open for as long as it is rendered. */
export function DetailDrawer({ title, size = '40rem', fills, onClose, children }: Props) {
  useRestoreFocus();
  const isTopmost = useIsTopmost();
  const header = (
    <Drawer.Header component="div" py={4} pr="xs">
      <Drawer.Title fw={700} fz="lg" miw={0} className="breakable">
        {title}
      </Drawer.Title>
      <Drawer.CloseButton aria-label="Close" size={44} iconSize={22} />
    </Drawer.Header>
  );
  return (
    <Drawer.Root opened onClose={onClose} closeOnEscape={isTopmost} position="right" size={size}>
      <Drawer.Overlay />
      <Drawer.Content>
        {fills ? (
          <Stack gap={0} h="100dvh">
            {header}
            {children}
          </Stack>
        ) : (
          <>
            {header}
            <Drawer.Body>{children}</Drawer.Body>
          </>
        )}
      </Drawer.Content>
    </Drawer.Root>
  );
}
