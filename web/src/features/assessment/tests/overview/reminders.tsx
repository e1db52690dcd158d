import { Button, Group, Text } from '@mantine/core';
import { IconBell, IconBellCheck, IconCalendarPlus } from '@tabler/icons-react';
import type { TestEntry, TestOverview } from '#shared/assessment/tests/api';
import { REMINDER_LEAD } from '#shared/assessment/tests/limits';
import { calendarFile } from '#shared/calendar';
import { slugify } from '#shared/content/catalog/paths';
import { t } from '#shared/text/messages';
import { MINUTE } from '#shared/time';
import { useServerClock } from '@/features/assessment/grading/clock';
import { serverTime } from '@/lib/config';
import { download } from '@/lib/download';
import { siteOrigin } from '@/lib/rendering';
import { site } from '@/lib/site';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { FormError } from '@/ui/form-error';
import { usePreference } from '../queries';

function addToCalendar({ name, course, path, opensAt = 0, closesAt, minutes }: TestOverview) {
  const event = {
    title: `${name}, ${course.name}`,
    url: siteOrigin() + path,
    start: opensAt,
    end: Math.min(closesAt ?? Infinity, opensAt + minutes * MINUTE),
  };
  download(
    new Blob([calendarFile(site.brand.name, [event], serverTime())], { type: 'text/calendar' }),
    `${slugify(name)}.ics`,
  );
}

interface Props {
  test: TestOverview;
  entry?: TestEntry;
  clockLead: number;
}

export function Reminders({ test, entry, clockLead }: Props) {
  const { prompt } = useAuthPrompt();
  const { chosen, choose, error } = usePreference(test.id, 'remind', entry?.remind ?? false);
  const canRemind = useServerClock(clockLead, (now) => now < (test.opensAt ?? 0) - REMINDER_LEAD);
  const Bell = chosen ? IconBellCheck : IconBell;
  return (
    <>
      <Group gap="xs">
        {canRemind && (
          <Button
            variant={chosen ? 'light' : 'filled'}
            color="teal"
            px="xs"
            flex="1 1 auto"
            aria-pressed={chosen}
            leftSection={<Bell size={18} aria-hidden />}
            onClick={() => (entry ? choose(!chosen) : prompt('login'))}
          >
            {t('Remind me')}
          </Button>
        )}
        <Button
          variant="default"
          px="xs"
          flex="1 1 auto"
          leftSection={<IconCalendarPlus size={18} aria-hidden />}
          onClick={() => addToCalendar(test)}
        >
          {t('Add to calendar')}
        </Button>
      </Group>
      {canRemind && chosen && (
        <Text component="output" size="sm" c="dimmed">
          {t('We will remind you {minutes} minutes before it opens.', { minutes: REMINDER_LEAD / MINUTE })}
        </Text>
      )}
      <FormError error={error} />
    </>
  );
}
