import { Button, Group, Text } from '@mantine/core';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { useMayOpen } from '@/lib/access';
import { autoplayNextAtom } from '@/lib/preferences';
import classes from './player.module.css';

const COUNTDOWN_SECONDS = 10;

const isWriting = () =>
  !!document.activeElement?.matches('input, textarea') || !!document.querySelector('[aria-modal=true]');

/** Seconds until `onDone`, or undefined once it is cancelled. Writing a note or a comment cancels it. */
function useCountdown(isWanted: boolean, onDone?: () => void) {
  const [left, setLeft] = useState(isWanted ? COUNTDOWN_SECONDS : undefined);
  useEffect(() => {
    if (left === 0) onDone?.();
    if (!left) return undefined;
    const timer = setTimeout(() => setLeft(isWriting() ? undefined : left - 1), SECOND);
    return () => clearTimeout(timer);
  }, [left, onDone]);
  return { left, cancel: () => setLeft(undefined) };
}

interface Props {
  next?: OutlineItem;
  playNext?: () => void;
  onReplay: () => void;
}

export function EndScreen({ next, playNext, onReplay }: Props) {
  const mayOpenNext = useMayOpen(next ?? { id: '', paid: false });
  const { left, cancel } = useCountdown(useAtomValue(autoplayNextAtom) && !!next && mayOpenNext, playNext);
  return (
    <div className={classes.cover}>
      <Text size="sm">
        {next ? t('Up next') : t('That was the last lecture')}
        {left !== undefined && <span role="timer"> {t('in {seconds}', { seconds: left })}</span>}
      </Text>
      <Text fw={700} size="lg" lineClamp={2}>
        {next?.name}
      </Text>
      <Group gap="xs" justify="center">
        {left !== undefined && (
          <Button variant="white" color="dark" px="sm" onClick={cancel}>
            {t('Cancel')}
          </Button>
        )}
        <Button variant="white" color="dark" px="sm" onClick={onReplay}>
          {t('Replay')}
        </Button>
        {next && (
          <Button component={Link} to={next.path} px="sm">
            {t('Play next')}
          </Button>
        )}
      </Group>
    </div>
  );
}
