import { Group, Paper, SimpleGrid, Skeleton, Stack, Text } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import type { Report, Sums } from '#shared/finance/api';
import { startOfDay } from '#shared/finance/periods';
import { pluralize } from '#shared/pluralize';
import { formatCount } from '@/lib/format';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { Tag } from '@/ui/tag';
import { dayOf, money } from '../format';
import { Exports } from '../month-end/exports';
import { MonthSelect, useChosenMonth } from '../month-select';
import { useMonth, useReport } from '../queries';
import { LateCreditNotes } from './late-credit-notes';
import { Products } from './products';
import { Revenue } from './revenue';

const taxOf = ({ cgst, sgst, igst }: Sums) => cgst + sgst + igst;

const TAX_COLUMNS: Column<Sums & { name: string }>[] = [
  { title: 'Place of supply', cell: ({ name }) => name },
  { title: 'Taxable', numeric: true, cell: ({ taxable }) => money(taxable) },
  { title: 'CGST', numeric: true, wideOnly: true, cell: ({ cgst }) => money(cgst) },
  { title: 'SGST', numeric: true, wideOnly: true, cell: ({ sgst }) => money(sgst) },
  { title: 'IGST', numeric: true, wideOnly: true, cell: ({ igst }) => money(igst) },
  { title: 'GST', numeric: true, cell: (sums) => money(taxOf(sums)) },
];

function Headlines({ invoiced, credited, net, offline }: Report) {
  const figures: [string, number, string][] = [
    ['Invoiced', invoiced.total, pluralize(net.invoices, 'invoice')],
    ['Credited', credited.total, pluralize(net.creditNotes, 'credit note')],
    ['Revenue', net.taxable, `Net, without GST${offline ? `; ${money(offline.taxable)} of it offline` : ''}`],
    ['GST', taxOf(net), 'Net of credit notes'],
  ];
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs">
      {figures.map(([name, amount, note]) => (
        <Paper key={name} withBorder radius="lg" p="sm">
          <Text size="sm" c="dimmed">
            {name}
          </Text>
          <Text fz={{ base: 'lg', sm: 'h2' }} fw={700}>
            {money(amount)}
          </Text>
          <Text size="xs" c="dimmed">
            {note}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}

function Balances({ fuel, coins }: Report) {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ fontVariantNumeric: 'tabular-nums' }}>
      <Panel
        title="Unearned Fuel revenue"
        note="Fuel is earned evenly over its days, up to the last midnight. Without GST."
      >
        <Facts
          label="Unearned Fuel revenue"
          rows={[
            ['At the start', money(fuel.opening)],
            ['Invoiced less credited', money(fuel.billed)],
            ['Earned', money(-fuel.earned)],
          ]}
          total={money(fuel.closing)}
        />
      </Panel>
      <Panel title="Unspent coins" note={`Worth ${money(coins.value)} at their average price, without GST.`}>
        <Facts
          label="Unspent coins"
          rows={Object.entries({
            'At the start': coins.opening,
            Bought: coins.bought,
            Given: coins.given,
            Spent: -coins.spent,
            'Taken back': -coins.takenBack,
            'Left in erased accounts': -coins.forfeited,
          }).map(([name, count]) => [name, (count < 0 ? '−' : '') + formatCount(Math.abs(count))])}
          total={formatCount(coins.closing)}
        />
      </Panel>
    </SimpleGrid>
  );
}

function Sales(report: Report) {
  if (report.byPlan.length === 0)
    return (
      <Message
        icon={IconReceipt}
        tone="teal"
        title="No sales in this month"
        text="Choose another month to see its revenue and tax."
      />
    );
  return (
    <>
      <LateCreditNotes notes={report.lateCreditNotes} />
      <Headlines {...report} />
      <Revenue by="Day" rows={report.byDay.map((row) => ({ ...row, name: dayOf(startOfDay(row.name)) }))} />
      <Revenue by="Plan" rows={report.byPlan} />
      <Panel title="Tax by state">
        <DataTable
          label="Tax of each state"
          rows={[...report.byState, { ...report.net, name: 'All' }]}
          columns={TAX_COLUMNS}
          keyOf={({ name }) => name}
        />
      </Panel>
    </>
  );
}

export default function Reports() {
  const month = useChosenMonth();
  const status = useMonth(month).data;
  return (
    <Stack>
      <Group justify="space-between" align="end" gap="xs">
        <MonthSelect month={month} />
        {status && (
          <Tag tone={status.closed ? 'teal' : 'dark'}>
            {status.closed ? 'Closed and frozen' : 'Open: the figures may change'}
          </Tag>
        )}
      </Group>
      <Loaded query={useReport(month)} what="the report" skeleton={<Skeleton h={480} />}>
        {(report) => (
          <>
            <Sales {...report} />
            {report.products && <Products rows={report.products} />}
            <Balances {...report} />
          </>
        )}
      </Loaded>
      <Exports month={month} />
    </Stack>
  );
}
