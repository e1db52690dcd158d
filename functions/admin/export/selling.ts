/** The tables of what an academy sells. */
import { toRupeeString } from '#shared/commerce/money';
import { yesOrNo } from '#shared/yes-or-no';
import { findPriceList } from '../../commerce/plans';
import { findProducts } from '../../commerce/products';
import { type ExportTarget, termEntries } from '../../content/import';
import { writeTable } from '../../platform/tables/write-table';

export const PLAN_COLUMNS = ['plan', 'name', 'months', 'coins', 'price', 'gst_included', 'popular'] as const;

export const PRODUCT_COLUMNS = [
  'product',
  'name',
  'description',
  'courses',
  'price',
  'gst_included',
  'list_price',
  'validity',
  'sale_from',
  'sale_until',
  'seats',
  'on_sale',
] as const;

/** The sample plans are left out, since every academy begins with them. */
export async function writeSelling(target: ExportTarget) {
  const [products, { plans, revision }] = await Promise.all([findProducts(), findPriceList()]);
  const productRows = products.map((product) => ({
    ...termEntries(product),
    product: product.id,
    name: product.name,
    description: product.description,
    courses: product.courseIds.join(' '),
    gst_included: yesOrNo(product.includesGst),
    on_sale: yesOrNo(product.onSale),
  }));
  const planRows = plans.map((plan) => ({
    ...plan,
    plan: plan.id,
    price: toRupeeString(plan.price),
    gst_included: yesOrNo(plan.includesGst),
    popular: yesOrNo(plan.popular),
  }));
  if (products.length > 0)
    await target.write('products.csv', writeTable(productRows, { columns: [...PRODUCT_COLUMNS] }));
  if (revision > 0) await target.write('plans.csv', writeTable(planRows, { columns: [...PLAN_COLUMNS] }));
}
