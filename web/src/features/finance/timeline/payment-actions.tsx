import { NativeSelect, TextInput } from '@mantine/core';
import { useState } from 'react';
import { formatMoney, toRupeeString, SMALLEST_PAYMENT } from '#shared/commerce/money';
import { MAX_LEGAL_NAME_LENGTH } from '#shared/commerce/orders/gstin';
import { INDIA, INDIAN_STATES, stateByName } from '#shared/commerce/orders/states';
import type { SaleView } from '#shared/finance/payments-api';
import { readTypedNumber } from '#shared/typed-number';
import { ApiError, hasCode } from '@/lib/api-error';
import { staffApi } from '@/lib/staff-api';
import { NumberField } from '@/ui/number-field';
import { ActionForm, type ActionProps } from '../action-form';

type Props = ActionProps & { paymentId: string };

export function GrantForm({ paymentId, ...form }: Props) {
  async function act(reason: string) {
    await staffApi.financePayments.grantPayment({ paymentId, reason });
    return 'The purchase is granted.';
  }
  return (
    <ActionForm
      yes="Grant the purchase"
      text="The student gets what they ordered, and an invoice for the amount that they paid."
      act={act}
      {...form}
    />
  );
}

export function WithdrawForm({ paymentId, ...form }: Props) {
  async function act(reason: string) {
    await staffApi.financePayments.withdrawGrant({ paymentId, reason });
    return 'The purchase is withdrawn.';
  }
  const text = 'What is unused of the purchase is taken back, and the invoice is credited. No money moves.';
  return <ActionForm yes="Withdraw the purchase" text={text} act={act} {...form} />;
}

export function KeepForm({ paymentId, ...form }: Props) {
  async function act(reason: string) {
    await staffApi.financePayments.keepPayment({ paymentId, reason });
    return 'The payment is kept.';
  }
  const text =
    'It leaves the alerts, and gets no invoice here. Say which sale outside the academy it belongs to.';
  return <ActionForm yes="Keep the payment" text={text} act={act} {...form} />;
}

export function UndoForm({ paymentId, reversalId, ...form }: Props & { reversalId: string }) {
  async function act(reason: string) {
    await staffApi.financePayments.undoReversal({ paymentId, reversalId, reason });
    return 'It is undone in the books.';
  }
  const text =
    'The student gets back whatever it took, and what was credited is invoiced again today. No money moves. If the student is still owed it, refund the payment afterwards.';
  return <ActionForm yes="Undo it in the books" text={text} act={act} {...form} />;
}

export function RefundForm({ paymentId, refundable, ...form }: Props & { refundable: number }) {
  const [rupees, setRupees] = useState(toRupeeString(refundable));
  // An idempotency key, reused across retries so that a lost response cannot cause a second refund.
  const [requestId, setRequestId] = useState(() => crypto.randomUUID());

  async function act(reason: string) {
    const amount = Math.round(readTypedNumber(rupees) * 100);
    const { status } = await staffApi.financePayments
      .refundPayment({ paymentId, requestId, amount, reason })
      .catch((error: unknown) => {
        if (hasCode(error, 'gateway_refused')) setRequestId(crypto.randomUUID());
        throw error;
      });
    if (status !== 'failed') return `The refund of ${formatMoney(amount)} is ${status}.`;
    setRequestId(crypto.randomUUID());
    throw new ApiError(409, 'refund_failed', 'The refund failed at Razorpay, and nothing has changed.');
  }

  const text =
    'Once Razorpay has processed it, a credit note is issued. The same share of any Fuel or coins is taken back, and a course only if all is refunded. It cannot be called back.';
  return (
    <ActionForm yes="Send the refund" text={text} act={act} {...form}>
      <NumberField
        label="Amount in rupees"
        description={`Up to ${formatMoney(refundable)}`}
        required
        withAsterisk={false}
        min={SMALLEST_PAYMENT / 100}
        decimals={2}
        value={rupees}
        onChange={(event) => setRupees(event.currentTarget.value)}
      />
    </ActionForm>
  );
}

export function CorrectionForm({ order, ...form }: ActionProps & { order: SaleView }) {
  const { address, legalName = '' } = order.buyer;
  const inIndia = address.country === INDIA;
  const [buyer, setBuyer] = useState({
    gstin: order.gstin ?? '',
    legalName,
    state: inIndia ? stateByName(address.state)?.name : undefined,
  });
  const field = (name: keyof typeof buyer) => ({
    value: buyer[name],
    onChange: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      setBuyer({ ...buyer, [name]: value }),
  });
  async function act(reason: string) {
    const { creditNote, invoice } = await staffApi.financePayments.correctInvoice({
      id: order.id,
      ...buyer,
      reason,
    });
    return `Issued ${creditNote} and ${invoice}.`;
  }
  const text = 'The invoice is credited, and a new one is issued today for the same total. No money moves.';
  return (
    <ActionForm yes="Issue the new invoice" text={text} act={act} {...form}>
      <TextInput
        label="GSTIN"
        description="Its state decides the tax. Leave it empty for a consumer."
        {...field('gstin')}
      />
      {buyer.gstin && (
        <TextInput label="Legal name" maxLength={MAX_LEGAL_NAME_LENGTH} {...field('legalName')} />
      )}
      {inIndia && (
        <NativeSelect
          label="State of the address"
          data={Object.values(INDIAN_STATES).toSorted()}
          {...field('state')}
        />
      )}
    </ActionForm>
  );
}
