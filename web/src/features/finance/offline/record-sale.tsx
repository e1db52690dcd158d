import { useState } from 'react';
import { formatMoney } from '#shared/commerce/money';
import { INDIAN_STATES } from '#shared/commerce/orders/states';
import { describeValidity, type Validity } from '#shared/commerce/products/validity';
import type { NewOfflineSale, OfflinePayment } from '#shared/finance/offline-sales-api';
import { addDays, startOfDay } from '#shared/finance/periods';
import { pluralize } from '#shared/pluralize';
import { istDay } from '#shared/time';
import { staffApi } from '@/lib/staff-api';
import { labelsToChoices, toChoices } from '@/ui/staff/choices';
import type { Field } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { useAction } from '../queries';
import { METHODS } from './labels';

interface Sellable {
  id: string;
  name: string;
  validity?: Validity;
}

type Values = NewOfflineSale['buyer'] &
  Pick<NewOfflineSale, 'productId' | 'seats' | 'amount' | 'includesGst'> &
  Pick<OfflinePayment, 'method' | 'reference'> & { receivedAt: string; validity?: string };

const CHOOSE = { value: '', label: 'Choose…' };

const fieldsFor = (products: Sellable[]): Field[] => [
  {
    name: 'productId',
    label: 'Product',
    kind: 'one',
    choices: [CHOOSE, ...toChoices(products)],
  },
  { name: 'seats', label: 'Seats', kind: 'number' },
  {
    name: 'validity',
    label: 'Last day of access',
    kind: 'date',
    optional: true,
    hint: "Without one, the product's own validity runs from today.",
  },
  { name: 'amount', label: 'Amount in rupees, for all seats', kind: 'number', decimals: 2 },
  { name: 'includesGst', label: 'The amount includes GST', kind: 'switch' },
  {
    name: 'method',
    label: 'Paid by',
    kind: 'one',
    choices: labelsToChoices(METHODS),
  },
  { name: 'reference', label: 'Reference', hint: "The UTR, the cheque's number or the receipt's" },
  { name: 'receivedAt', label: 'Received on', kind: 'date' },
  { name: 'name', label: "Buyer's name" },
  { name: 'gstin', label: 'GSTIN', optional: true },
  { name: 'email', label: 'Email', optional: true, hint: 'The invoice is mailed here.' },
  { name: 'address', label: 'Address' },
  { name: 'city', label: 'City' },
  {
    name: 'state',
    label: 'State',
    kind: 'one',
    choices: [
      CHOOSE,
      ...Object.values(INDIAN_STATES)
        .toSorted()
        .map((name) => ({ value: name, label: name })),
    ],
  },
  { name: 'pincode', label: 'PIN code' },
];

function toSale(values: Values, product?: Sellable): NewOfflineSale {
  const { productId, seats, amount, includesGst, validity: lastDay, ...rest } = values;
  const { method, reference, receivedAt, ...buyer } = rest;
  return {
    productId,
    seats,
    amount: Math.round(amount * 100),
    includesGst,
    validity: lastDay
      ? { kind: 'until', until: startOfDay(addDays(lastDay, 1)) }
      : (product?.validity ?? { kind: 'life' }),
    buyer,
    payment: { method, reference, receivedAt: startOfDay(receivedAt) },
  };
}

interface Props {
  products: Sellable[];
  /** With the sale's id, if one was recorded. */
  onClose: (id?: string) => void;
}

export function RecordSale({ products, onClose }: Props) {
  const [{ requestId, today }] = useState(() => ({
    requestId: crypto.randomUUID(),
    today: istDay(Date.now()),
  }));
  const productOf = ({ productId }: Values) => products.find(({ id }) => id === productId);
  const record = useAction((values: Values) =>
    staffApi.offlineSales.recordSale({ ...toSale(values, productOf(values)), requestId }),
  );

  async function review(values: Values) {
    const sale = toSale(values, productOf(values));
    const { total, taxable } = (await staffApi.offlineSales.previewSale(sale)).quote;
    const tax = total > taxable ? `, of which ${formatMoney(total - taxable)} is GST,` : '';
    return {
      title: `Did you receive ${formatMoney(total)}?`,
      text: `${sale.buyer.name} gets an invoice of ${formatMoney(total)}${tax} for ${pluralize(sale.seats, 'seat')} in ${productOf(values)?.name} (${describeValidity(sale.validity)}). Only a credit note can undo it.`,
      yes: 'Issue the invoice',
    };
  }

  return (
    <FormDialog<Values, { id: string }>
      title="Record a sale"
      fields={fieldsFor(products)}
      initial={{ receivedAt: today, includesGst: true }}
      submit="Review"
      review={review}
      save={record.mutateAsync}
      onClose={(sale) => onClose(sale?.id)}
    />
  );
}
