import { formatMoney } from '#shared/commerce/money';
import { describeValidity } from '#shared/commerce/products/validity';
import { findProduct, type Product, putProduct } from '../../commerce/products';
import { audit } from '../../platform/audit';
import { retryIfChanged } from '../../platform/revisions';
import { isJsonEqual } from '../authoring';
import type { Draft } from './draft';

const termsOf = ({
  onSale,
  price,
  includesGst,
  listPrice,
  validity,
  saleFrom,
  saleUntil,
  maxSeats,
}: Product) => [onSale, price, !!includesGst, listPrice, validity, saleFrom, saleUntil, maxSeats];

/**
 * What a course file changes in its course's own product, if anything. A file without a price ends a sale that a file
 * began, and leaves alone one that was set up in Selling.
 */
export async function planProduct({ name, details, sale }: Draft, id: string) {
  const before = details && (await findProduct(id));
  const { revision = 0, description } = before ?? {};
  const product: Product | undefined = sale
    ? { ...sale, id, name, description, courseIds: [id], onSale: true, imported: true, revision }
    : before?.imported && { ...before, onSale: false };
  if (!product || (before && isJsonEqual(termsOf(before), termsOf(product)))) return undefined;
  const terms = `${formatMoney(product.price)}, ${describeValidity(product.validity)}`;
  const change = product.onSale ? `Sells the course at ${terms}` : 'Takes the course off sale';
  return {
    change,
    overwrite: before && !before.imported ? `${change}, undoing an edit made in Selling` : undefined,
    writesBy: (actor: string) => [
      putProduct(product, retryIfChanged('revision', revision)),
      audit({
        actor,
        action: 'product.save',
        subject: id,
        subjectName: name,
        reason: product.onSale ? terms : 'Off sale',
      }),
    ],
  };
}
