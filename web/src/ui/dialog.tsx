import { Modal, type ModalProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from '#shared/text/messages';
import { useIsTopmost } from '@/lib/use-is-topmost';
import { useRestoreFocus } from '@/lib/use-restore-focus';

interface Props extends Pick<ModalProps, 'onClose' | 'size' | 'fullScreen'> {
  title: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, children, ...modal }: Props) {
  useRestoreFocus();
  const isTopmost = useIsTopmost();
  return (
    <Modal.Root
      opened
      centered
      radius={modal.fullScreen ? 0 : 'lg'}
      padding="lg"
      closeOnEscape={isTopmost}
      {...modal}
    >
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header component="div" py="xs" pr="xs">
          <Modal.Title fw={700} fz="lg">
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label={t('Close')} size={44} iconSize={22} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
