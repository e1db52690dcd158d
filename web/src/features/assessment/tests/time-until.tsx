import { twoDigits } from '#shared/content/catalog/ids';
import { t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { useServerClock } from '@/features/assessment/grading/clock';
import classes from './tests.module.css';

export function TimeUntil({ time, clockLead }: { time: number; clockLead: number }) {
  const seconds = useServerClock(clockLead, (now) => Math.max(0, Math.ceil((time - now) / SECOND)));
  const parts = Object.entries({
    [t('days')]: Math.floor(seconds / 86_400),
    [t('hours')]: Math.floor(seconds / 3600) % 24,
    [t('minutes')]: Math.floor(seconds / 60) % 60,
    [t('seconds')]: seconds % 60,
  });
  return (
    <div role="timer" aria-label={t('Opens in')} className={classes.countdown}>
      {parts.map(([unit, count]) => (
        <div key={unit}>
          <strong>{twoDigits(count)}</strong> {unit}
        </div>
      ))}
    </div>
  );
}
