import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBuildingBank } from '@tabler/icons-react';
import type { OfflineSale } from '#shared/finance/offline-sales-api';
import { useFilters } from '@/lib/use-filters';
import { FormError } from '@/ui/form-error';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { PagedList } from '@/ui/staff/paged-list';
import { Panel } from '@/ui/staff/panel';
import { dayOf, money } from '../format';
import { useOfflineSales, useSellable } from '../queries';
import { METHODS } from './labels';
import { RecordSale } from './record-sale';

const COLUMNS: Column<OfflineSale>[] = [
  { title: 'Buyer', cell: ({ buyerName }) => <span className="breakable">{buyerName}</span> },
  { title: 'Received', wideOnly: true, cell: ({ offline }) => dayOf(offline.receivedAt) },
  {
    title: 'Payment',
    wideOnly: 'lg',
    cell: ({ offline }) => `${METHODS[offline.method]} ${offline.reference}`,
  },
  { title: 'Product', wideOnly: true, cell: ({ plan }) => plan.name },
  { title: 'Seats', numeric: true, cell: ({ plan }) => plan.seats },
  {
    title: 'Total',
    numeric: true,
    cell: ({ quote, returned }) => (
      <>
        {money(quote.total)}
        {returned && <Text size="xs">Cancelled</Text>}
      </>
    ),
  },
];

const EMPTY = {
  icon: IconBuildingBank,
  title: 'No offline sales',
  text: 'Record a bank transfer, a cheque or cash to issue its invoice and hand out its seats.',
};

export function OfflineSales() {
  const filters = useFilters();
  const [isRecording, { open, close }] = useDisclosure();
  const sellable = useSellable();
  return (
    <Panel
      title="Sales outside Razorpay"
      aside={
        <Button disabled={!sellable.data} onClick={open}>
          Record a sale
        </Button>
      }
    >
      <FormError error={sellable.error} />
      <PagedList query={useOfflineSales()} what="the sales" empty={EMPTY}>
        {(sales) => (
          <DataTable
            label="Offline sales"
            rows={sales}
            columns={COLUMNS}
            keyOf={({ id }) => id}
            linkOf={({ id }) => filters.linkTo({ sale: id })}
          />
        )}
      </PagedList>
      {isRecording && sellable.data && (
        <RecordSale
          products={sellable.data.products}
          onClose={(id) => {
            close();
            if (id) filters.set({ sale: id });
          }}
        />
      )}
    </Panel>
  );
}
