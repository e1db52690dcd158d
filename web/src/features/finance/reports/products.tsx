import type { Report } from '#shared/finance/api';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { money } from '../format';

type Row = NonNullable<Report['products']>[number];

const COLUMNS: Column<Row>[] = [
  { title: 'Product', cell: ({ name }) => <span className="breakable">{name}</span> },
  { title: 'Unearned at the start', numeric: true, wideOnly: true, cell: ({ opening }) => money(opening) },
  { title: 'Invoiced less credited', numeric: true, wideOnly: true, cell: ({ billed }) => money(billed) },
  { title: 'Earned', numeric: true, cell: ({ earned }) => money(earned) },
  { title: 'Unearned', numeric: true, cell: ({ closing }) => money(closing) },
];

export function Products({ rows }: { rows: Row[] }) {
  return (
    <Panel
      title="Courses and bundles"
      note="Each is earned evenly over its validity, or over a year if it is for life. Without GST."
    >
      <DataTable label="Revenue of each product" rows={rows} columns={COLUMNS} keyOf={({ id }) => id} />
    </Panel>
  );
}
