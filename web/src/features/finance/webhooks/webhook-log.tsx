import { ActionIcon, Group, Skeleton, Stack, Text } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconSearch, IconWebhook } from '@tabler/icons-react';
import type { DeliveryView, SaleView } from '#shared/api/finance-payments';
import { DELIVERY_OUTCOMES, WEBHOOK_EVENTS } from '#shared/payments/finance';
import { addDays } from '#shared/payments/periods';
import { istDay } from '#shared/time';
import { siteTime } from '../../../lib/config';
import { Loaded } from '../../../ui/loaded';
import { Message } from '../../../ui/message';
import { type Column, DataTable } from '../../../ui/staff/data-table';
import { PagedList } from '../../../ui/staff/paged-list';
import { SearchFilter } from '../../../ui/staff/search-filter';
import { useFilters } from '../../../ui/staff/use-filters';
import { DayFilter } from '../day-filter';
import { dayOf, money, timeOf } from '../format';
import { isDay, Panel, SelectFilter, useChoice } from '../parts';
import { useDeliveries, useSearch } from '../queries';
import { statusOf } from '../timeline/order-facts';
import { Outcome, VERDICTS } from './labels';

const DELIVERY_COLUMNS: Column<DeliveryView>[] = [
  { title: 'Time (IST)', cell: ({ receivedAt }) => timeOf(receivedAt) },
  {
    title: 'Event',
    cell: ({ event = 'Not read' }) => <span className="breakable">{event}</span>,
  },
  { title: 'Payment', wideOnly: true, cell: ({ paymentId }) => paymentId },
  { title: 'Signature', wideOnly: true, cell: ({ verdict }) => VERDICTS[verdict] },
  { title: 'Outcome', cell: ({ outcome }) => <Outcome outcome={outcome} /> },
];

const ORDER_COLUMNS: Column<SaleView>[] = [
  { title: 'Buyer', cell: ({ buyer }) => buyer.address.name },
  { title: 'Order', wideOnly: true, cell: ({ id }) => id },
  { title: 'Day', wideOnly: true, cell: ({ createdAt }) => dayOf(createdAt) },
  { title: 'Plan', wideOnly: true, cell: ({ plan }) => plan.name },
  { title: 'Status', cell: statusOf },
  { title: 'Total', numeric: true, cell: ({ quote }) => money(quote.total) },
];

function Deliveries({ rows }: { rows: DeliveryView[] }) {
  const { linkTo } = useFilters();
  return (
    <DataTable
      label="Deliveries"
      rows={rows}
      columns={DELIVERY_COLUMNS}
      keyOf={({ id }) => id}
      linkOf={({ id }) => linkTo({ delivery: id })}
    />
  );
}

function Found({ q }: { q: string }) {
  const { linkTo } = useFilters();
  const rowProps = {
    keyOf: ({ id }: { id: string }) => id,
    linkOf: ({ id }: { id: string }) => linkTo({ timeline: id }),
  };
  return (
    <Loaded query={useSearch(q)} what="the results" skeleton={<Skeleton h={240} />}>
      {({ orders, strays, deliveries }) => (
        <>
          {orders.length + strays.length + deliveries.length === 0 && (
            <Message
              icon={IconSearch}
              tone="teal"
              title="Nothing matches"
              text="Enter the whole id, address or number. A payment that nothing has reported yet is found by reconciling its day."
            />
          )}
          {orders.length > 0 && (
            <Panel title="Orders">
              <DataTable label="Orders found" rows={orders} columns={ORDER_COLUMNS} {...rowProps} />
            </Panel>
          )}
          {strays.length > 0 && (
            <Panel title="Payments without an order">
              <DataTable
                label="Payments found"
                rows={strays}
                columns={[
                  { title: 'Payment', cell: ({ id }) => id },
                  { title: 'Amount', numeric: true, cell: ({ amount }) => money(amount) },
                ]}
                {...rowProps}
              />
            </Panel>
          )}
          {deliveries.length > 0 && (
            <Panel title="Webhooks">
              <Deliveries rows={deliveries} />
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}

const EMPTY = {
  icon: IconWebhook,
  title: 'No deliveries',
  text: 'Choose another day or filter, or search all days above.',
};

function OneDay() {
  const filters = useFilters();
  const day = isDay(filters.get('day')) ? filters.get('day') : istDay(siteTime());
  const query = useDeliveries({
    day,
    event: useChoice('event', WEBHOOK_EVENTS),
    outcome: useChoice('outcome', DELIVERY_OUTCOMES),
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
      <PagedList query={query} what="the webhook log" empty={EMPTY} skeletonHeight={240} gap="md">
        {(rows) => <Deliveries rows={rows} />}
      </PagedList>
    </>
  );
}

export function WebhookLog() {
  const q = useFilters().get('q');
  return (
    <Stack>
      <div>
        <SearchFilter label="Find an order or a webhook" />
        <Text size="xs" c="dimmed" mt={4}>
          By order, payment, refund or event id, invoice number, e-mail, phone or UPI reference
        </Text>
      </div>
      {q ? <Found q={q} /> : <OneDay />}
    </Stack>
  );
}
