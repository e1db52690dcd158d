import { Alert, Button, Paper, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import { formatMoney } from '#shared/commerce/money';
import type { OrderView } from '#shared/commerce/orders/api';
import { describeGoods } from '#shared/commerce/orders/goods';
import { t } from '#shared/text/messages';
import { serverTime } from '@/lib/config';
import { formatDateTime, formatDate } from '@/lib/format';
import { site } from '@/lib/site';
import { Facts } from '@/ui/facts';
import { FormError } from '@/ui/form-error';
import { Bill, PlanSummary } from '../bill';
import { useInvoiceDownload } from '../queries';
import { returnedName } from '../returned';

const UNITS = { fuel: 'days', coins: 'coins', courses: 'access', seats: 'access' } as const;

function Returned({ returned, plan, mode }: Required<Pick<OrderView, 'returned' | 'plan' | 'mode'>>) {
  const { amount, kind, takenBack } = returned;
  const goods = describeGoods(takenBack, UNITS[plan.kind], site.brand.words);
  return (
    <Alert color="blue" title={`${returnedName(returned)}: ${formatMoney(amount)}`}>
      {kind === 'refund' && `${t('A refund usually reaches you in 5-7 working days.')} `}
      {kind === 'withdrawal' &&
        `${t(mode === 'test' ? 'It was a test payment, and no money was taken.' : 'The payment never reached us.')} `}
      {takenBack > 0 && t('Taken off your account: {goods}.', { goods })}
    </Alert>
  );
}

export function OrderDetails({ order }: { order: OrderView }) {
  const {
    id,
    plan,
    status,
    reason,
    paidAt,
    expiresAt,
    paymentId,
    gstin,
    invoice,
    returned,
    creditNotes = [],
  } = order;
  const until = !returned?.whole && expiresAt;
  // Access that ends at midnight is shown with its last day.
  const lastMoment = (end: number) => (plan.kind === 'courses' ? end - 1 : end);
  const [now] = useState(serverTime);
  const pdf = useInvoiceDownload(id);
  const rows: [string, string | undefined][] = [
    [t('Purchased on'), paidAt ? formatDateTime(paidAt) : undefined],
    [
      until && until > now ? t('Expires on') : t('Expired on'),
      until ? formatDate(lastMoment(until)) : undefined,
    ],
    [t('Order'), id],
    [t('Payment'), paymentId && paymentId + (order.mode === 'test' ? ' (test)' : '')],
    [t("Razorpay's fee, on top"), order.customerFee ? formatMoney(order.customerFee) : undefined],
    [t('Invoice'), invoice?.number],
    ['GSTIN', gstin],
  ];
  return (
    <Paper component="section" aria-label={t('Order summary')} withBorder radius="lg" p="md">
      <Stack>
        <PlanSummary plan={plan} />
        {status === 'parked' && !returned?.whole && <Alert color="orange">{t(reason ?? '')}</Alert>}
        {returned && <Returned returned={returned} plan={plan} mode={order.mode} />}
        <Facts label={t('Order')} rows={rows} />
        <Bill {...order} />
        <FormError error={pdf.error} />
        {invoice && (
          <Button
            disabled={invoice.state !== 'ready'}
            loading={pdf.isPending && !pdf.variables}
            leftSection={<IconDownload size={18} aria-hidden />}
            onClick={() => pdf.mutate(undefined)}
          >
            {invoice.state === 'ready' ? t('Download invoice') : t('Preparing the invoice…')}
          </Button>
        )}
        {creditNotes.map(({ number, ready }) => (
          <Button
            key={number}
            variant="default"
            px="xs"
            disabled={!ready}
            loading={pdf.isPending && pdf.variables === number}
            leftSection={<IconDownload size={18} aria-hidden />}
            onClick={() => pdf.mutate(number)}
          >
            {ready ? t('Credit note {number}', { number }) : t('Preparing a credit note…')}
          </Button>
        ))}
      </Stack>
    </Paper>
  );
}
