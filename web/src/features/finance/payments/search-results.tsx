import { Skeleton } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { SaleView } from '#shared/finance/payments-api';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { dayOf, money } from '../format';
import { useSearch } from '../queries';
import { statusOf } from '../timeline/order-facts';
import { Deliveries } from './deliveries';

const ORDER_COLUMNS: Column<SaleView>[] = [
  { title: 'Buyer', cell: ({ buyer }) => buyer.address.name },
  { title: 'Order', wideOnly: true, cell: ({ id }) => id },
  { title: 'Day', wideOnly: true, cell: ({ createdAt }) => dayOf(createdAt) },
  { title: 'Plan', wideOnly: true, cell: ({ plan }) => plan.name },
  { title: 'Status', cell: statusOf },
  { title: 'Total', numeric: true, cell: ({ quote }) => money(quote.total) },
];

export function SearchResults({ q }: { q: string }) {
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
