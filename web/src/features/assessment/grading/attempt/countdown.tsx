import { Group, VisuallyHidden } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { formatClockTime } from '@/lib/format';

const HURRY_SECONDS = 60;

interface Props {
  deadline: number;
  serverNow: () => number;
  label?: string;
  onEnd?: () => void;
}

export function Countdown({ deadline, serverNow, label = t('Time left'), onEnd }: Props) {
  const measure = () => Math.max(0, Math.ceil((deadline - serverNow()) / SECOND));
  const [seconds, setSeconds] = useState(measure);
  const tick = useEffectEvent(() => (measure() > 0 ? setSeconds(measure()) : onEnd?.()));

  useEffect(() => {
    const timer = setInterval(tick, SECOND / 4);
    return () => clearInterval(timer);
  }, []);

  const isHurried = seconds <= HURRY_SECONDS;
  return (
    <Group
      gap={4}
      wrap="nowrap"
      fw={700}
      c={isHurried ? 'var(--mantine-color-error)' : undefined}
      style={{ fontVariantNumeric: 'tabular-nums' }}
    >
      <IconClock size={18} aria-hidden />
      <span role="timer" aria-label={label}>
        {formatClockTime(seconds)}
      </span>
      <VisuallyHidden role="alert">{isHurried && t('Less than a minute is left.')}</VisuallyHidden>
    </Group>
  );
}
