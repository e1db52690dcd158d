import { SimpleGrid, Text, Title } from '@mantine/core';
import type { Statement, Transfer } from '#shared/finance/api';
import { keysOf } from '#shared/finance/rules';
import { pluralize } from '#shared/pluralize';
import { sumOf } from '#shared/sum';
import { Facts } from '@/ui/facts';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { dayOf, money } from '../format';

const part = (title: string, amountOf: (transfer: Transfer) => number): Column<Transfer> => ({
  title,
  numeric: true,
  wideOnly: 'lg',
  cell: (transfer) => (amountOf(transfer) === 0 ? '–' : money(amountOf(transfer))),
});

const COLUMNS: Column<Transfer>[] = [
  {
    title: 'Transfer (UTR)',
    cell: ({ id, utr = id, at }) => (
      <>
        {dayOf(at)}
        <Text size="xs" c="dimmed">
          {utr}
        </Text>
      </>
    ),
  },
  part('Gross', ({ gross }) => gross),
  part('Refunds', ({ refunds }) => -refunds),
  part('Disputes', ({ disputes }) => -disputes),
  part('Fees', ({ fees }) => -fees),
  part('Tax on fees', ({ tax }) => -tax),
  part('Adjustments', ({ adjustments }) => adjustments),
  { ...part('Short', ({ short }) => -short), wideOnly: false },
  { title: 'To the bank', numeric: true, cell: ({ amount }) => <strong>{money(amount)}</strong> },
];

const BROUGHT_FORWARD = {
  unsettled: 'Left unsettled by the month before',
  otherPeriods: 'Settled now for other periods',
  otherStages: 'Other stages on this Razorpay account',
  unexplained: 'Unexplained (see Differences)',
};

function Side({ title, parts }: { title: string; parts: Record<string, number> }) {
  const rows = Object.entries(parts).map(([name, amount]): [string, string] => [name, money(amount)]);
  return (
    <div>
      <Title order={3} size="h5">
        {title}
      </Title>
      <Facts label={title} rows={rows} total={money(sumOf(Object.values(parts), (amount) => amount))} />
    </div>
  );
}

export function TieOut({ statement: s, transfers }: { statement: Statement; transfers: Transfer[] }) {
  const due = {
    'Captured payments': s.gross,
    Refunds: -s.refunds,
    'Lost disputes': -s.disputes,
    "Razorpay's fees": -s.fees,
    'Tax on fees': -s.tax,
    Adjustments: s.adjustments,
    ...(s.paypal !== 0 && { 'Paid into PayPal': -s.paypal }),
    'Brought forward': s.broughtForward,
  };
  const found = {
    'Transferred to the bank': s.transferred,
    'In transit': s.inTransit,
    'On hold': s.onHold,
    'Settled short': s.short,
  };
  const brought = keysOf(BROUGHT_FORWARD).flatMap((name): [string, number][] => {
    const amount = s.broughtForwardParts?.[name];
    return amount ? [[BROUGHT_FORWARD[name], amount]] : [];
  });
  return (
    <Panel title="Money" note="As at the end of the period. The two totals agree to the paisa.">
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" style={{ fontVariantNumeric: 'tabular-nums' }}>
        <Side title="Due from Razorpay" parts={due} />
        <Side title="Where it is" parts={found} />
        {brought.length > 0 && <Side title="Brought forward" parts={Object.fromEntries(brought)} />}
        {s.offline && (
          <Side
            title="Outside Razorpay"
            parts={{
              'Bank transfers': s.offline.transfer,
              Cheques: s.offline.cheque,
              Cash: s.offline.cash,
              'Cancelled sales': -s.offline.cancelled,
            }}
          />
        )}
      </SimpleGrid>
      {transfers.length > 0 && (
        <details>
          <summary style={{ cursor: 'pointer', paddingBlock: 10, fontWeight: 600 }}>
            {pluralize(transfers.length, 'bank transfer')} from Razorpay
          </summary>
          <DataTable label="Bank transfers" rows={transfers} columns={COLUMNS} keyOf={({ id }) => id} />
        </details>
      )}
    </Panel>
  );
}
