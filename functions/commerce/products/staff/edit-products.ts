import { formatMoney } from '#shared/commerce/money';
import { productsStaffApi } from '#shared/commerce/products/api';
import { MAX_PRODUCTS } from '#shared/commerce/products/fields';
import { describeValidity } from '#shared/commerce/products/validity';
import { listCourseCards, listWorkspaces } from '../../../content/catalog';
import { audit } from '../../../platform/audit';
import { requirePrintable } from '../../../platform/documents/printable';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { requireRevision } from '../../../platform/revisions';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { countTaken, seatCapOf } from '../../caps';
import { findPlan } from '../../plans';
import { findProductProblem } from '../check';
import { listOffers } from '../offers';
import { findProducts, putProduct as storeProduct } from '../store';

export const listProducts = handle(productsStaffApi.listProducts, async ({ now }) => {
  const offers = await listOffers(now);
  const taken = await countTaken(offers.map(seatCapOf));
  return { products: offers.map((offer, at) => ({ ...offer, seatsTaken: taken[at] ?? 0 })) };
});

export const putProduct = handle(productsStaffApi.putProduct, async ({ user, input }) => {
  const { id, courseIds, price, validity, onSale } = input;
  const problem = findProductProblem(input);
  if (problem) throw new InvalidInput(`${problem.field}: ${problem.message}`);
  const [products, drafted, published, plan] = await Promise.all([
    findProducts(),
    listWorkspaces(),
    listCourseCards(),
    findPlan(id),
  ]);
  const names = new Map([...drafted, ...published].map((course) => [course.id, course.name]));
  const before = products.find((product) => product.id === id);
  const added = courseIds.filter((courseId) => !before?.courseIds.includes(courseId));
  const unknown = added.find((courseId) => !names.has(courseId));
  if (unknown) throw new InvalidInput(`courseIds: There is no course ${unknown}`);
  if (plan) throw new InvalidInput('id: A Fuel plan or a coin pack has that id');
  if (!before && products.length >= MAX_PRODUCTS)
    throw new InvalidInput(`An academy has at most ${MAX_PRODUCTS} products.`);

  const name = names.get(id) ?? input.name ?? id;
  await requirePrintable(name, `the name ${name}`);
  const reason = onSale ? `${formatMoney(price)}, ${describeValidity(validity)}` : 'Off sale';
  await transact([
    storeProduct({ ...input, name }, requireRevision(input.revision)),
    ...(before && added.length > 0 ? [enqueue('addBundleCourses', { productId: id })] : []),
    audit({ actor: user.id, action: 'product.save', subject: id, subjectName: name, reason }),
  ]);
  return {};
});
