import type { EditedProduct } from '#shared/commerce/products/api';
import { readDay, readLastDay, writeLastDay } from '#shared/commerce/products/typed-values';
import type { Validity } from '#shared/commerce/products/validity';
import { istDay } from '#shared/time';
import { invalidInput } from '@/lib/api-error';
import type { Field } from '@/ui/staff/forms/fields';
import { INCLUDES_GST, toPaise } from './price-fields';

/** A product as its form holds it: prices in rupees, and days in India. */
export interface ProductValues extends Omit<EditedProduct, 'validity' | 'saleFrom' | 'saleUntil'> {
  kind: Validity['kind'];
  months: number;
  days: number;
  until: string;
  saleFrom?: string;
  saleUntil?: string;
}

const VALIDITIES = [
  { value: 'months', label: 'For some months' },
  { value: 'days', label: 'For some days' },
  { value: 'until', label: 'Until a last day' },
  { value: 'life', label: 'For life' },
];

export const TERM_FIELDS: Field[] = [
  { name: 'price', label: 'Price in rupees', kind: 'number', decimals: 2 },
  INCLUDES_GST,
  { name: 'listPrice', label: 'Struck-out price', kind: 'number', decimals: 2, optional: true },
  {
    name: 'kind',
    label: 'Access',
    hint: 'A change is for new purchases only.',
    kind: 'one',
    choices: VALIDITIES,
  },
  { name: 'months', label: 'Months', kind: 'number', isShown: ({ kind }) => kind === 'months' },
  { name: 'days', label: 'Days', kind: 'number', isShown: ({ kind }) => kind === 'days' },
  {
    name: 'until',
    label: 'Last day of access',
    hint: 'It ends at midnight in India.',
    kind: 'date',
    isShown: ({ kind }) => kind === 'until',
  },
  { name: 'saleFrom', label: 'First day of the sale', kind: 'date', optional: true },
  { name: 'saleUntil', label: 'Last day of the sale', kind: 'date', optional: true },
  {
    name: 'maxSeats',
    label: 'Seats',
    hint: 'Renewals, gifts and imports take none.',
    kind: 'number',
    optional: true,
  },
  { name: 'onSale', label: 'On sale', hint: 'Those who hold it keep it either way.', kind: 'switch' },
];

export function toValues({
  validity,
  price,
  listPrice,
  saleFrom,
  saleUntil,
  ...product
}: EditedProduct): Partial<ProductValues> {
  return {
    ...product,
    ...validity,
    until: validity.kind === 'until' ? writeLastDay(validity.until) : undefined,
    price: price / 100,
    listPrice: listPrice && listPrice / 100,
    saleFrom: saleFrom ? istDay(saleFrom) : undefined,
    saleUntil: saleUntil ? writeLastDay(saleUntil) : undefined,
  };
}

/** A mistyped year must not pass for no date at all. The error has the server's form, so it shows at its field. */
function timeOf(field: string, day: string, read: typeof readDay) {
  const time = read(day);
  if (!time) throw invalidInput(`${field}: Choose a day in the years 2000 to 2099`);
  return time;
}

function validityOf({ kind, months, days, until }: ProductValues): Validity {
  if (kind === 'until') return { kind, until: timeOf('until', until, readLastDay) };
  if (kind === 'life') return { kind };
  return kind === 'months' ? { kind, months } : { kind, days };
}

export function toProduct(values: ProductValues): EditedProduct {
  const { price, listPrice, saleFrom, saleUntil } = values;
  return {
    ...values,
    validity: validityOf(values),
    price: toPaise(price),
    listPrice: listPrice && toPaise(listPrice),
    saleFrom: saleFrom ? timeOf('saleFrom', saleFrom, readDay) : undefined,
    saleUntil: saleUntil ? timeOf('saleUntil', saleUntil, readLastDay) : undefined,
  };
}
