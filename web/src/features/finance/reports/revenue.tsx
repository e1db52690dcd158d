import '@mantine/charts/styles.css';
import { BarChart } from '@mantine/charts';
import { SegmentedControl } from '@mantine/core';
import { useState } from 'react';
import { CURRENCY_SYMBOL } from '#shared/commerce/money';
import type { Report } from '#shared/finance/api';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { money } from '../format';

type Row = Report['byDay'][number];

const COMPACT = new Intl.NumberFormat('en-IN', { notation: 'compact', maximumFractionDigits: 1 });
const tickFormatter = (paise: number) => CURRENCY_SYMBOL + COMPACT.format(paise / 100);

const SERIES = [{ name: 'taxable', label: 'Revenue', color: 'var(--color-done)' }];
const BAR_HEIGHT = 36;

const columnsOf = (by: string): Column<Row>[] => [
  { title: by, cell: ({ name }) => name },
  { title: 'Invoices', numeric: true, cell: ({ invoices }) => invoices },
  { title: 'Credit notes', numeric: true, wideOnly: true, cell: ({ creditNotes }) => creditNotes },
  { title: 'Revenue', numeric: true, cell: ({ taxable }) => money(taxable) },
];

/** Days are vertical bars. Plans, whose names are long, are horizontal bars. */
export function Revenue({ by, rows }: { by: 'Day' | 'Plan'; rows: Row[] }) {
  const [shown, show] = useState('Chart');
  const title = `Revenue by ${by.toLowerCase()}`;
  const layout =
    by === 'Day'
      ? { h: 260, yAxisProps: { tickFormatter, width: 48 }, xAxisProps: { minTickGap: 24 } }
      : ({
          h: BAR_HEIGHT * (rows.length + 1),
          orientation: 'vertical',
          gridAxis: 'y',
          xAxisProps: { tickFormatter },
          yAxisProps: { width: 88 },
        } as const);
  return (
    <Panel
      title={title}
      aside={
        <SegmentedControl
          aria-label={`Show ${title.toLowerCase()} as`}
          data={['Chart', 'Table']}
          value={shown}
          onChange={show}
        />
      }
    >
      {shown === 'Chart' ? (
        <figure aria-label={`${title}, as a chart`} style={{ margin: 0 }}>
          <BarChart
            data={rows}
            dataKey="name"
            series={SERIES}
            valueFormatter={money}
            tickLine="none"
            maxBarWidth={28}
            textColor="var(--mantine-color-dimmed)"
            {...layout}
          />
        </figure>
      ) : (
        <DataTable
          label={`${title}, as a table`}
          rows={rows}
          columns={columnsOf(by)}
          keyOf={({ name }) => name}
        />
      )}
    </Panel>
  );
}
