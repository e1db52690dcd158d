import { ActionIcon, Group, Loader, Title } from '@mantine/core';
import { IconMessageCircle, IconX } from '@tabler/icons-react';
import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import { t } from '#shared/text/messages';
import classes from './chat.module.css';

const Chat = lazy(() => import('./chat'));

function useFooterInView() {
  const [inView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(!!entries.at(-1)?.isIntersecting));
    const footer = document.querySelector('footer');
    if (footer) observer.observe(footer);
    return () => observer.disconnect();
  }, []);
  return inView;
}

/** Not modal: the plans stay usable beside it. */
function Popover({ onClose }: { onClose: () => void }) {
  const closer = useRef<HTMLButtonElement>(null);
  useEffect(() => closer.current?.focus(), []);
  return (
    <dialog
      open
      aria-label={t('Chat Support')}
      className={`${classes.frame} ${classes.popover}`}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <Group justify="space-between" className={classes.popoverHeader}>
        <Title order={2} size="h3">
          {t('Chat Support')}
        </Title>
        <ActionIcon ref={closer} aria-label={t('Close')} onClick={onClose}>
          <IconX size={22} aria-hidden />
        </ActionIcon>
      </Group>
      <Suspense fallback={<Loader className={classes.centred} />}>
        <Chat />
      </Suspense>
    </dialog>
  );
}

export function FloatingChat() {
  const [opened, setOpened] = useState(false);
  const launcher = useRef<HTMLButtonElement>(null);
  const nearFooter = useFooterInView();

  function close() {
    setOpened(false);
    launcher.current?.focus();
  }

  return (
    <>
      {!nearFooter && (
        <div className={classes.launcher}>
          <ActionIcon
            ref={launcher}
            size={56}
            variant="filled"
            color="teal"
            aria-label={t('Chat with support')}
            aria-expanded={opened}
            tabIndex={opened ? -1 : 0}
            onClick={() => setOpened(true)}
          >
            <IconMessageCircle size={28} aria-hidden />
          </ActionIcon>
        </div>
      )}
      {opened && <Popover onClose={close} />}
    </>
  );
}
