import { ActionIcon, Group, Stack, Text } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconWebhook } from '@tabler/icons-react';
import { addDays } from '#shared/finance/periods';
import { DELIVERY_OUTCOMES, WEBHOOK_EVENTS } from '#shared/finance/rules';
import { istDay } from '#shared/time';
import { serverTime } from '@/lib/config';
import { useFilters } from '@/lib/use-filters';
import { PagedList } from '@/ui/staff/paged-list';
import { SearchFilter } from '@/ui/staff/search-filter';
import { DayFilter, isDay } from '../day-filter';
import { useDeliveries } from '../queries';
import { SelectFilter } from '../select-filter';
import { Deliveries } from './deliveries';
import { SearchResults } from './search-results';

const EMPTY = {
  icon: IconWebhook,
  title: 'No deliveries',
  text: 'Choose another day or filter, or search all days above.',
};

function OneDay() {
  const filters = useFilters();
  const day = isDay(filters.get('day')) ? filters.get('day') : istDay(serverTime());
  const query = useDeliveries({
    day,
    event: filters.oneOf('event', WEBHOOK_EVENTS),
    outcome: filters.oneOf('outcome', DELIVERY_OUTCOMES),
  });
  const step = (days: number) => () => filters.set({ day: addDays(day, days) });
  return (
    <>
      <Group gap="sm" align="end">
        <Group gap={4} align="end" wrap="nowrap" w={{ base: '100%', sm: 'auto' }}>
          <DayFilter label="Day" day={day} onChange={(chosen) => filters.set({ day: chosen })} />
          <ActionIcon aria-label="The day before" onClick={step(-1)}>
            <IconChevronLeft aria-hidden />
          </ActionIcon>
          <ActionIcon aria-label="The day after" onClick={step(1)}>
            <IconChevronRight aria-hidden />
          </ActionIcon>
        </Group>
        <SelectFilter
          name="event"
          label="Event"
          options={WEBHOOK_EVENTS.map((value) => ({ value, label: value }))}
        />
        <SelectFilter
          name="outcome"
          label="Outcome"
          options={DELIVERY_OUTCOMES.map((value) => ({ value, label: upperFirst(value) }))}
        />
      </Group>
      <PagedList query={query} what="the webhook log" empty={EMPTY}>
        {(rows) => <Deliveries rows={rows} />}
      </PagedList>
    </>
  );
}

export function Payments() {
  const q = useFilters().get('q');
  return (
    <Stack>
      <div>
        <SearchFilter label="Find an order or a webhook" />
        <Text size="xs" c="dimmed" mt={4}>
          By order, payment, refund or event id, invoice number, email, phone or UPI reference
        </Text>
      </div>
      {q ? <SearchResults q={q} /> : <OneDay />}
    </Stack>
  );
}
