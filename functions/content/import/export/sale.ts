import { toRupeeString } from '#shared/commerce/money';
import { writeLastDay } from '#shared/commerce/products/typed-values';
import { describeValidity } from '#shared/commerce/products/validity';
import { istDay } from '#shared/time';
import type { Product } from '../../../commerce/products';

/** A product's terms as the keys of a course file. */
export function termEntries(product: Product) {
  const { price, includesGst, listPrice, validity, saleFrom, saleUntil, maxSeats } = product;
  return {
    price: toRupeeString(price),
    gst_included: includesGst ? 'yes' : undefined,
    list_price: listPrice && toRupeeString(listPrice),
    validity: validity.kind === 'until' ? writeLastDay(validity.until) : describeValidity(validity),
    sale_from: saleFrom && istDay(saleFrom),
    sale_until: saleUntil && writeLastDay(saleUntil),
    seats: maxSeats,
  };
}

export const saleEntries = (product?: Product) => (product?.onSale ? termEntries(product) : {});
