import { Button, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useRef, useState } from 'react';
import { MAX_INTERRUPTIONS } from '#shared/assessment/attempts';
import { counted } from '#shared/counted';
import { Dialog } from '../../../ui/dialog';
import { enterFullScreen } from '../full-screen';

/** The browser lets go of the lock whenever the page is hidden, so it is asked for again on each return. */
function useAwakeScreen() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold() {
      if (!document.hidden && 'wakeLock' in navigator)
        lock = navigator.wakeLock.request().catch(() => undefined);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/**
 * Notices the student leaving a certification's test. One call or locked screen fires several events, and
 * counts once: the next can only begin after they have come back through the warning.
 */
export function Proctor({ interruptions, onLeave }: { interruptions: number; onLeave: () => void }) {
  const needsFullScreen = () => document.fullscreenEnabled && !document.fullscreenElement;
  const [notice, setNotice] = useState<'left' | 'resumed' | undefined>(() =>
    needsFullScreen() ? 'resumed' : undefined,
  );
  const isExcused = useRef(false);
  useAwakeScreen();

  function leave() {
    if (isExcused.current) return;
    isExcused.current = true;
    setNotice('left');
    onLeave();
  }
  // A reload hides the page too, but announces itself first.
  useWindowEvent('beforeunload', () => (isExcused.current = true));
  useWindowEvent('pagehide', () => (isExcused.current = true));
  useWindowEvent('pageshow', () => (isExcused.current = notice === 'left'));
  useWindowEvent('visibilitychange', () => document.hidden && leave());
  useWindowEvent('fullscreenchange', () => !document.fullscreenElement && leave());

  async function comeBack() {
    await enterFullScreen();
    isExcused.current = false;
    setNotice(undefined);
  }

  if (!notice) return null;
  const allowed = MAX_INTERRUPTIONS - interruptions;
  return (
    <Dialog
      title={notice === 'left' ? 'You left the test' : 'Your test is running'}
      size="24rem"
      onClose={() => void comeBack()}
    >
      <Stack>
        <Text>
          {notice === 'left' ? 'This has been recorded. ' : 'It goes on in full screen. '}
          {allowed > 0
            ? `If you leave ${counted(allowed, 'more time')}, the test is submitted.`
            : 'The test is being submitted.'}
        </Text>
        <Button data-autofocus onClick={() => void comeBack()}>
          Return to the test
        </Button>
      </Stack>
    </Dialog>
  );
}
