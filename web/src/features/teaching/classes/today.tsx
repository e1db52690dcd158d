import { Anchor, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import { TIMETABLE_PATH } from '#shared/teaching/classes/rules';
import { t } from '#shared/text/messages';
import { Loaded } from '@/ui/loaded';
import { EventList } from './event-row';
import { useToday } from './queries';

export default function Today() {
  return (
    <Stack component="section" aria-label={t('Today')} gap={0}>
      <Group justify="space-between">
        <Title order={2}>{t('Today')}</Title>
        <Anchor component={Link} to={TIMETABLE_PATH} fw={600} py={10}>
          {t('Timetable')}
        </Anchor>
      </Group>
      <Loaded query={useToday()} what={t('your day')} skeleton={<Skeleton h={144} radius="lg" />}>
        {({ events }) =>
          events.length > 0 ? (
            <EventList events={events} />
          ) : (
            <Text c="dimmed">{t('No class or test is coming up.')}</Text>
          )
        }
      </Loaded>
    </Stack>
  );
}
