/** Reads the tables of another academy's plans and products. */
import type * as z from 'zod';
import { sellingApi } from '#shared/commerce/plans/staff-api';
import { productsStaffApi } from '#shared/commerce/products/api';
import { MAX_PRODUCTS } from '#shared/commerce/products/fields';
import { BUNDLE_ID } from '#shared/commerce/products/ids';
import { readDay, readLastDay, readRupees, readValidity } from '#shared/commerce/products/typed-values';
import { pluralize } from '#shared/pluralize';
import { findPriceList, putPlans } from '../../commerce/plans';
import { findProductProblem, findProducts, putProduct } from '../../commerce/products';
import { audit } from '../../platform/audit';
import { Unreadable } from '../../platform/file-problems';
import { requireRevision } from '../../platform/revisions';
import { transact } from '../../platform/table';
import { readTable } from '../../platform/tables/read-table';
import { PLAN_COLUMNS, PRODUCT_COLUMNS } from './selling';

const isYes = (cell: string) => cell.toLowerCase() === 'yes';

const shapeOf = <Column extends string>(columns: readonly [Column, ...Column[]]) => ({
  columns: Object.fromEntries(columns.map((column) => [column, [column as string]])) as Record<
    Column,
    string[]
  >,
  required: [[columns[0]]],
  maxRows: MAX_PRODUCTS,
});

function parsed<Value>(schema: z.ZodType<Value>, value: unknown) {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  throw new Unreadable(
    error.issues.map(({ path, message }) => `${String(path.at(-1))}: ${message}.`).join(' '),
  );
}

/** A cell that is filled and cannot be read must fail its row, and not pass for an empty one. */
const optional = (cell: string, read: (cell: string) => unknown) => (cell ? (read(cell) ?? cell) : undefined);

export const hasRows = (table: Uint8Array) => /\n\s*\S/.test(Buffer.from(table).toString());

/** Replaces the sample plans. Where an admin has set plans already, it adds those that are missing. */
export async function importPlans(table: Uint8Array, actor: string) {
  const schema = sellingApi.putPlans.input;
  const readPlans = () =>
    readTable(table, shapeOf(PLAN_COLUMNS), ({ cells }) =>
      parsed(schema.shape.plans.element, {
        id: cells.plan,
        name: cells.name,
        kind: cells.months ? 'fuel' : 'coins',
        months: optional(cells.months, Number),
        coins: optional(cells.coins, Number),
        price: readRupees(cells.price),
        includesGst: isYes(cells.gst_included) || undefined,
        popular: isYes(cells.popular) || undefined,
      }),
    );
  const { rows, problems } = hasRows(table) ? await readPlans() : { rows: [], problems: [] };
  const { plans, revision } = await findPriceList({ consistent: true });
  const kept = revision > 0 ? plans : [];
  const added = rows.filter(({ id, name }) => !kept.some((plan) => plan.id === id || plan.name === name));
  if (problems.length > 0 || (revision > 0 && added.length === 0)) return { added: 0, problems };
  const all = schema.safeParse({ plans: [...kept, ...added], revision });
  if (!all.success)
    return { added: 0, problems: all.error.issues.map(({ message }) => ({ line: 1, message })) };
  await transact([
    putPlans(all.data.plans, requireRevision(revision)),
    audit({
      actor,
      action: 'plans.save',
      subject: 'plans',
      reason: `Imported ${pluralize(added.length, 'plan')}`,
    }),
  ]);
  return { added: added.length, problems };
}

/** Adds the products that this academy lacks, and changes none. `movedIds` gives each exported course's id here. */
export async function importProducts(table: Uint8Array, movedIds: Map<string, string>, actor: string) {
  function idHere(id: string) {
    const moved = movedIds.get(id);
    if (!moved) throw new Unreadable(`Its course ${id} was not imported.`);
    return moved;
  }
  const { rows, problems } = await readTable(table, shapeOf(PRODUCT_COLUMNS), ({ cells }) => {
    const product = parsed(productsStaffApi.putProduct.input, {
      id: BUNDLE_ID.test(cells.product) ? cells.product : idHere(cells.product),
      name: cells.name || undefined,
      description: cells.description || undefined,
      courseIds: cells.courses.split(/\s+/).map(idHere),
      price: readRupees(cells.price),
      includesGst: isYes(cells.gst_included) || undefined,
      listPrice: optional(cells.list_price, readRupees),
      validity: readValidity(cells.validity),
      saleFrom: optional(cells.sale_from, readDay),
      saleUntil: optional(cells.sale_until, readLastDay),
      maxSeats: optional(cells.seats, Number),
      onSale: isYes(cells.on_sale),
      revision: 0,
    });
    const problem = findProductProblem(product);
    if (problem) throw new Unreadable(`${problem.message}.`);
    return product;
  });
  const known = new Set((await findProducts()).map(({ id }) => id));
  const added = [...new Map(rows.map((row) => [row.id, row])).values()].filter(({ id }) => !known.has(id));
  for (const product of added)
    await transact([
      putProduct(product, requireRevision(0)),
      audit({
        actor,
        action: 'product.save',
        subject: product.id,
        subjectName: product.name,
        reason: 'Imported',
      }),
    ]);
  return { added: added.length, problems };
}
