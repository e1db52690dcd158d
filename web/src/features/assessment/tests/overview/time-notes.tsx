import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { MINUTE } from '#shared/time';
import { useServerClock } from '@/features/assessment/grading/clock';
import type { Visit } from './visit';

/** The student's extra time, and a warning if the close would cut their sitting short. */
export function TimeNotes({ test: { minutes, closesAt = Infinity, opensAt = 0 }, entry, clockLead }: Visit) {
  const extra = entry?.extraMinutes ?? 0;
  const left = useServerClock(clockLead, (now) =>
    Math.min(minutes, Math.floor((closesAt - Math.max(now, opensAt)) / MINUTE)),
  );
  return (
    <>
      {extra > 0 && (
        <Text size="sm" fw={600}>
          {t('You have {count, plural, one {# minute} other {# minutes}} of extra time.', { count: extra })}
        </Text>
      )}
      {left < minutes && (
        <Alert color="orange" p="sm" icon={<IconAlertTriangle aria-hidden />}>
          {t('The closing time leaves you {time}, not the full {total}.', {
            time:
              left + extra > 0
                ? t('{count, plural, one {# minute} other {# minutes}}', { count: left + extra })
                : t('less than a minute'),
            total: minutes + extra,
          })}
        </Alert>
      )}
    </>
  );
}
