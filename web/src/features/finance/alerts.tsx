import { Alert, Anchor, Stack } from '@mantine/core';
import { lowerFirst } from '@mantine/hooks';
import { IconAlertTriangle, IconBellOff } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { formatMoney } from '#shared/commerce/money';
import { PAYMENT_FLAGS } from '#shared/finance/rules';
import { pluralize } from '#shared/pluralize';
import { serverTime } from '@/lib/config';
import { useFilters } from '@/lib/use-filters';
import { LoadError } from '@/ui/load-error';
import { dayOf, timeOf } from './format';
import { useAlerts } from './queries';

const SHOWN_AT_FIRST = 3;

const deadline = (respondBy?: number) =>
  respondBy
    ? `${respondBy < serverTime() ? 'its deadline was' : 'respond by'} ${timeOf(respondBy)}`
    : 'it is undecided';

function Lines({ lines }: { lines: { id: string; paymentId: string; subject: string; text: string }[] }) {
  const filters = useFilters();
  return lines.map(({ id, paymentId, subject, text }) => (
    <div key={id}>
      <Anchor
        component={Link}
        to={filters.linkTo({ timeline: paymentId })}
        inherit
        c="inherit"
        fw={600}
        underline="always"
        display="inline-block"
        py={2}
      >
        {subject}
      </Anchor>
      : {text}.
    </div>
  ));
}

/** Problems that cannot wait for the month-end reconciliation. */
export function Alerts() {
  const query = useAlerts();
  if (!query.data)
    return query.isError && <LoadError what="the alerts" error={query.error} onRetry={query.refetch} />;
  const { quiet, open, parked, parkedCount, overturned } = query.data;
  const lines = [
    ...open.map(({ id, kind, paymentId, amount, respondBy, createdAt }) => ({
      id,
      paymentId,
      subject: `${kind === 'dispute' ? 'Dispute' : 'Refund'} of ${formatMoney(amount)}`,
      text: kind === 'dispute' ? deadline(respondBy) : `pending since ${dayOf(createdAt)}`,
    })),
    ...overturned.map(({ id, kind, paymentId, amount }) => ({
      id,
      paymentId,
      subject: `${kind === 'dispute' ? 'Dispute' : 'Refund'} of ${formatMoney(amount)}`,
      text: `it ${kind === 'dispute' ? 'was won' : 'failed'} after we had booked it, and has to be undone`,
    })),
    ...parked.map(({ id, amount, flag }) => ({
      id,
      paymentId: id,
      subject: `Parked payment of ${formatMoney(amount)}`,
      text: flag ? lowerFirst(PAYMENT_FLAGS[flag]) : 'it was not granted',
    })),
  ];
  return (
    <>
      {quiet && (
        <Alert color="red" title="Webhooks have gone quiet" icon={<IconBellOff aria-hidden />}>
          {pluralize(quiet.payments, 'payment was', 'payments were')} confirmed{' '}
          {quiet.lastHeardAt
            ? `after the last signed webhook, at ${timeOf(quiet.lastHeardAt)}`
            : 'this week without any signed webhook'}
          . Check in Razorpay&apos;s dashboard that the webhook is enabled and has the right secret.
        </Alert>
      )}
      {lines.length > 0 && (
        <Alert color="orange" title="Needs attention" icon={<IconAlertTriangle aria-hidden />}>
          <Stack gap={2}>
            <Lines lines={lines.slice(0, SHOWN_AT_FIRST)} />
            {lines.length > SHOWN_AT_FIRST && (
              <details>
                <summary style={{ cursor: 'pointer', paddingBlock: 2 }}>
                  {lines.length - SHOWN_AT_FIRST} more
                </summary>
                <Lines lines={lines.slice(SHOWN_AT_FIRST)} />
              </details>
            )}
            {parkedCount > parked.length &&
              `Month end lists ${pluralize(parkedCount - parked.length, 'older parked payment')}.`}
          </Stack>
        </Alert>
      )}
    </>
  );
}
