import type { Sums } from '#shared/finance/api';
import { sumOf } from '#shared/sum';
import type { Invoice } from '../../commerce/orders';

export const signOf = ({ credits }: Invoice) => (credits ? -1 : 1);

export function sumsOf(documents: Invoice[], sign: (document: Invoice) => number = signOf): Sums {
  const sum = (part: keyof Sums) => sumOf(documents, (document) => sign(document) * document.quote[part]);
  return {
    taxable: sum('taxable'),
    cgst: sum('cgst'),
    sgst: sum('sgst'),
    igst: sum('igst'),
    total: sum('total'),
  };
}

/** The place of supply as the GST portal writes it: `09-Uttar Pradesh`. */
export const placeOfSupplyLabel = ({ placeOfSupply: { code, name } }: Invoice) => `${code}-${name}`;
