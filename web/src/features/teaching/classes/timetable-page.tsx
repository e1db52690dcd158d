import { Anchor, Button, Group, SegmentedControl, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCalendar, IconCalendarPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { byKind } from '#shared/by-kind';
import type { StudentBatch, TimetableEvent } from '#shared/teaching/classes/api';
import { joinableUntil, timeOf } from '#shared/teaching/classes/rules';
import { msg, t } from '#shared/text/messages';
import { serverTime } from '@/lib/config';
import { formatDate, translateLabels } from '@/lib/format';
import { useFilters } from '@/lib/use-filters';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { CalendarDialog } from './calendar-dialog';
import { EventList } from './event-row';
import { useTimetable } from './queries';

const SHOWN_AT_ONCE = 30;

const VIEWS = [
  { value: 'coming', label: msg('Coming') },
  { value: 'past', label: msg('Past') },
];

const endOf = (event: TimetableEvent) =>
  byKind(event, {
    class: joinableUntil,
    chapter: ({ opensAt }) => opensAt,
    test: (test) => (test.hasSat ? 0 : (test.dueAt ?? timeOf(test))),
  });

function BatchSummary({
  batch: { name, startsAt, endsAt, teachers, courses, hasLapsed },
}: {
  batch: StudentBatch;
}) {
  return (
    <section aria-label={name}>
      <Title order={2} size="h3" className="breakable">
        {name}
      </Title>
      <Text size="sm" c="dimmed" className="breakable">
        {t('{from} to {until}', { from: formatDate(startsAt), until: formatDate(endsAt - 1) })}
        {teachers.length > 0 && ` · ${t('With {teachers}', { teachers: teachers.join(', ') })}`}
      </Text>
      {hasLapsed && <Text fw={600}>{t("Your access has ended. Renew it to see this batch's classes.")}</Text>}
      <Group gap="0 1rem">
        {courses.map((course) => (
          <Anchor key={course.path} component={Link} to={course.path} size="sm" py={12}>
            {course.name}
          </Anchor>
        ))}
      </Group>
    </section>
  );
}

function Events({ batches, events }: { batches: StudentBatch[]; events: TimetableEvent[] }) {
  const filters = useFilters();
  const [count, setCount] = useState(SHOWN_AT_ONCE);
  const isPast = filters.get('show') === 'past';
  const isOver = (event: TimetableEvent) => endOf(event) <= serverTime();
  const chosen = events.filter((event) => isOver(event) === isPast);
  const batchNames = batches.length > 1 ? new Map(batches.map(({ id, name }) => [id, name])) : undefined;
  return (
    <Stack gap="sm">
      <SegmentedControl
        aria-label={t('Show')}
        size="md"
        color="teal"
        styles={{ label: { paddingBlock: 7 } }}
        data={translateLabels(VIEWS)}
        value={isPast ? 'past' : 'coming'}
        onChange={(show) => filters.set({ show: show === 'past' ? show : '' })}
      />
      {chosen.length > 0 ? (
        <EventList events={(isPast ? chosen.toReversed() : chosen).slice(0, count)} batchNames={batchNames} />
      ) : (
        <Text c="dimmed" ta="center" py="xl">
          {isPast
            ? t('Past classes and their recordings will be here.')
            : t('Nothing is scheduled. We will notify you of new classes.')}
        </Text>
      )}
      {chosen.length > count && (
        <Button variant="default" onClick={() => setCount(count + SHOWN_AT_ONCE)}>
          {t('Show more')}
        </Button>
      )}
    </Stack>
  );
}

export default function TimetablePage() {
  const query = useTimetable();
  const [isSubscribing, { open, close }] = useDisclosure();
  return (
    <Page title={t('Timetable')} width="medium">
      <Group justify="space-between" mb="md" gap="xs">
        <Title>{t('Timetable')}</Title>
        {!!query.data?.batches.length && (
          <Button
            variant="default"
            px="sm"
            leftSection={<IconCalendarPlus size={18} aria-hidden />}
            onClick={open}
          >
            {t('Add to calendar')}
          </Button>
        )}
      </Group>
      <Loaded query={query} what={t('your timetable')} skeleton={<Skeleton h={360} radius="lg" />}>
        {({ batches, events }) =>
          batches.length > 0 ? (
            <Stack gap="xs">
              {batches.map((batch) => (
                <BatchSummary key={batch.id} batch={batch} />
              ))}
              <Events batches={batches} events={events} />
            </Stack>
          ) : (
            <EmptyState
              icon={IconCalendar}
              title={t('You are not in a batch')}
              text={t("A batch's classes and tests are shown here. If you should be in one, tell us.")}
              action={t('Ask us')}
              to="/support"
            />
          )
        }
      </Loaded>
      {isSubscribing && <CalendarDialog onClose={close} />}
    </Page>
  );
}
