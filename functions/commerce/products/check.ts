import { BUNDLE_ID } from '#shared/commerce/products/ids';
import type { Product } from './store';

/** The first fault in a product's own terms, as its field and a message. */
export function findProductProblem({
  id,
  name,
  courseIds,
  price,
  listPrice,
  saleFrom = 0,
  saleUntil,
}: Product) {
  const isBundle = BUNDLE_ID.test(id);
  const problems: [isFaulty: boolean, field: string, message: string][] = [
    [isBundle && !name, 'name', 'Give the bundle a name'],
    [!isBundle && courseIds.join() !== id, 'courseIds', "A course's own product holds that course alone"],
    [new Set(courseIds).size < courseIds.length, 'courseIds', 'A course is listed twice'],
    [(listPrice ?? Infinity) <= price, 'listPrice', 'The struck-out price must be higher than the price'],
    [(saleUntil ?? Infinity) <= saleFrom, 'saleUntil', 'The sale must end after it begins'],
  ];
  const [, field, message] = problems.find(([isFaulty]) => isFaulty) ?? [];
  return field && message ? { field, message } : undefined;
}
