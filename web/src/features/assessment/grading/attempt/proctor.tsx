import { Button, Stack, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { MAX_INTERRUPTIONS } from '#shared/assessment/grading/attempts';
import { t } from '#shared/text/messages';
import { Dialog } from '@/ui/dialog';
import { enterFullScreen, leaveFullScreen } from '../full-screen';
import { useLeaveDetection } from './use-leave-detection';

/**
 * The browser releases the wake lock whenever the page is hidden, so it is requested again on each return.
 */
function useWakeLock() {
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

/** Back would otherwise leave the rest of the site in full screen. */
function useExitFullScreenOnLeave() {
  useEffect(() => {
    const { pathname } = location;
    return () => {
      if (location.pathname !== pathname) leaveFullScreen();
    };
  }, []);
}

/** Records each time that the student leaves a certification's test, and brings them back through a warning. */
export function Proctor({ interruptions, onLeave }: { interruptions: number; onLeave: () => void }) {
  const needsFullScreen = () => document.fullscreenEnabled && !document.fullscreenElement;
  const [notice, setNotice] = useState<'left' | 'resumed' | undefined>(() =>
    needsFullScreen() || interruptions > 0 ? 'resumed' : undefined,
  );
  useWakeLock();
  useExitFullScreenOnLeave();
  const watchAgain = useLeaveDetection(() => {
    setNotice('left');
    onLeave();
  });

  async function comeBack() {
    await enterFullScreen();
    watchAgain();
    setNotice(undefined);
  }

  if (!notice) return null;
  const allowed = MAX_INTERRUPTIONS - interruptions;
  return (
    <Dialog
      title={notice === 'left' ? t('You left the test') : t('Your test is running')}
      size="24rem"
      onClose={() => void comeBack()}
    >
      <Stack>
        <Text>
          {notice === 'left' && `${t('This has been recorded.')} `}
          {notice === 'resumed' &&
            interruptions > 0 &&
            `${t('You have left it {count, plural, one {# time} other {# times}}.', { count: interruptions })} `}
          {notice === 'resumed' && needsFullScreen() && `${t('It goes on in full screen.')} `}
          {allowed > 0
            ? t(
                'If you leave {count, plural, one {# more time} other {# more times}}, the test is submitted.',
                { count: allowed },
              )
            : t('The test is being submitted.')}
        </Text>
        <Button data-autofocus onClick={() => void comeBack()}>
          {t('Return to the test')}
        </Button>
      </Stack>
    </Dialog>
  );
}
