import { Skeleton, Stack } from '@mantine/core';
import { formatMoney } from '#shared/commerce/money';
import type { Timeline } from '#shared/finance/payments-api';
import { Loaded } from '@/ui/loaded';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { Actions, type ActionChoice } from '../action-form';
import { useTimeline } from '../queries';
import { Events } from './events';
import { OrderFacts } from './order-facts';
import { CorrectionForm, GrantForm, KeepForm, RefundForm, UndoForm } from './payment-actions';

function choicesOf({ order, payments, correctable }: Timeline): (ActionChoice | false | undefined)[] {
  return [
    ...payments.flatMap(({ id, grantable, refundable, keepable, overturned }): (ActionChoice | false)[] => {
      const which = payments.length > 1 ? ` ${id}` : '';
      return [
        ...overturned.map(({ id: reversalId, kind, amount }): ActionChoice => ({
          label: `Undo the ${kind} of ${formatMoney(amount)}`,
          primary: true,
          form: (onClose) => <UndoForm paymentId={id} reversalId={reversalId} onClose={onClose} />,
        })),
        keepable && { label: 'Keep', form: (onClose) => <KeepForm paymentId={id} onClose={onClose} /> },
        grantable && {
          label: `Grant${which}`,
          primary: true,
          form: (onClose) => <GrantForm paymentId={id} onClose={onClose} />,
        },
        refundable > 0 && {
          label: `Refund${which}`,
          form: (onClose) => <RefundForm paymentId={id} refundable={refundable} onClose={onClose} />,
        },
      ];
    }),
    correctable &&
      order && {
        label: 'Correct GSTIN or state',
        form: (onClose) => <CorrectionForm order={order} onClose={onClose} />,
      },
  ];
}

/** `id` is an order id or a payment id. Without `actions`, the timeline is read-only. */
export function PaymentTimeline({ id, actions }: { id: string; actions?: boolean }) {
  return (
    <Loaded query={useTimeline(id)} what="the timeline" skeleton={<Skeleton h={320} />}>
      {(timeline) => (
        <Stack>
          {timeline.order && <OrderFacts order={timeline.order} />}
          {actions && <Actions choices={choicesOf(timeline)} />}
          <Events events={timeline.events} />
        </Stack>
      )}
    </Loaded>
  );
}

export function TimelineDrawer({ id, onClose }: { id: string; onClose: () => void }) {
  return (
    <DetailDrawer title="Timeline" onClose={onClose}>
      <PaymentTimeline id={id} actions />
    </DetailDrawer>
  );
}
