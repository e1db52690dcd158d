import type { DeliveryView } from '#shared/finance/payments-api';
import { useFilters } from '@/lib/use-filters';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { timeOf } from '../format';
import { Outcome, VERDICTS } from './labels';

const COLUMNS: Column<DeliveryView>[] = [
  { title: 'Time (IST)', cell: ({ receivedAt }) => timeOf(receivedAt) },
  {
    title: 'Event',
    cell: ({ event = 'Not read' }) => <span className="breakable">{event}</span>,
  },
  { title: 'Payment', wideOnly: true, cell: ({ paymentId }) => paymentId },
  { title: 'Signature', wideOnly: true, cell: ({ verdict }) => VERDICTS[verdict] },
  { title: 'Outcome', cell: ({ outcome }) => <Outcome outcome={outcome} /> },
];

export function Deliveries({ rows }: { rows: DeliveryView[] }) {
  const { linkTo } = useFilters();
  return (
    <DataTable
      label="Deliveries"
      rows={rows}
      columns={COLUMNS}
      keyOf={({ id }) => id}
      linkOf={({ id }) => linkTo({ delivery: id })}
    />
  );
}
