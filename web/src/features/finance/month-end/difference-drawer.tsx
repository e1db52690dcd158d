import { Alert, Divider, Stack, Text } from '@mantine/core';
import type { ListedDifference } from '#shared/finance/api';
import { type DifferenceKind, DIFFERENCES } from '#shared/finance/rules';
import { staffApi } from '@/lib/staff-api';
import { Facts } from '@/ui/facts';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { ActionForm, Actions, type ActionChoice } from '../action-form';
import { exactTimeOf, money } from '../format';
import { GrantForm, RefundForm, UndoForm, WithdrawForm } from '../timeline/payment-actions';
import { PaymentTimeline } from '../timeline/timeline-drawer';

const REFUNDABLE: DifferenceKind[] = ['capturedNotGranted', 'amountDiffers', 'paidTwice', 'unknownOrder'];

function choicesOf({
  id,
  kind,
  subject,
  paymentId = '',
  amount,
  noteBlockedBy,
}: ListedDifference): (ActionChoice | false)[] {
  const form = { paymentId };
  return [
    kind === 'amountDiffers' &&
      subject !== paymentId && {
        label: 'Undo',
        primary: true,
        form: (onClose) => <UndoForm {...form} reversalId={subject} onClose={onClose} />,
      },
    (kind === 'capturedNotGranted' || (kind === 'amountDiffers' && subject === paymentId)) && {
      label: 'Grant',
      primary: true,
      form: (onClose) => <GrantForm {...form} onClose={onClose} />,
    },
    kind === 'grantedNotCaptured' && {
      label: 'Withdraw',
      form: (onClose) => <WithdrawForm {...form} onClose={onClose} />,
    },
    REFUNDABLE.includes(kind) &&
      subject === paymentId && {
        label: 'Refund',
        form: (onClose) => <RefundForm {...form} refundable={amount} onClose={onClose} />,
      },
    !noteBlockedBy && {
      label: 'Resolve with a note',
      form: (onClose) => (
        <ActionForm
          yes="Resolve"
          label="Note"
          text="Nothing else changes. The note stays with the month's books."
          act={(note) =>
            staffApi.finance.resolveDifference({ id, note }).then(() => 'The difference is resolved.')
          }
          onClose={onClose}
        />
      ),
    },
  ];
}

interface Props {
  difference: ListedDifference;
  closed: boolean;
  onClose: () => void;
}

export function DifferenceDrawer({ difference, closed, onClose }: Props) {
  const { kind, at, subject, orderId, amount, detail, outcome, respondBy, status, resolution } = difference;
  const { title, advice } = DIFFERENCES[kind];
  const isOpen = status === 'open' && !closed;
  return (
    <DetailDrawer title={title} onClose={onClose}>
      <Stack className="breakable">
        <Text>
          {detail} {isOpen && advice}
        </Text>
        <Facts
          label="Difference"
          rows={[
            ['About', subject],
            ['When', exactTimeOf(at)],
            ['Amount', money(amount)],
            ['Deadline', respondBy ? exactTimeOf(respondBy) : undefined],
          ]}
        />
        {resolution && (
          <Alert color="teal" title={`Resolved by ${resolution.by}, ${exactTimeOf(resolution.at)}`}>
            {resolution.note}
          </Alert>
        )}
        {status === 'cleared' && <Alert color="teal">{outcome ?? 'A later run no longer found it.'}</Alert>}
        {status !== 'cleared' && outcome && <Alert color={isOpen ? 'orange' : 'gray'}>{outcome}</Alert>}
        {isOpen && difference.noteBlockedBy && <Text size="sm">{difference.noteBlockedBy}</Text>}
        {isOpen && <Actions choices={choicesOf(difference)} />}
        {orderId && (
          <>
            <Divider />
            <PaymentTimeline id={orderId} actions={!isOpen && status !== 'cleared'} />
          </>
        )}
      </Stack>
    </DetailDrawer>
  );
}
