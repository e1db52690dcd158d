import { listBatchLabels } from '../../accounts/people';
import { findWaiting } from '../../commerce/entitlements';
import { DEFAULT_PLANS, listPlans } from '../../commerce/plans';
import { findProducts } from '../../commerce/products';
import { listWorkspaces } from '../../content/catalog';

/** The invitations that wait, product by product. Its cursor is a product's id, and a cursor within that product. */
export async function findUnclaimed(from = '/') {
  const [productId = '', within] = from.split('/');
  const { items, cursor } = await findWaiting(productId, { cursor: within || undefined, limit: 1000 });
  if (cursor) return { items, cursor: `${productId}/${cursor}` };
  const all = [DEFAULT_PLANS, ...(await Promise.all([findProducts(), listWorkspaces(), listPlans()]))].flat();
  // An import may have named a plan or a course that has since been removed.
  const imported = (await listBatchLabels()).map((batch) => batch.productId);
  const next = [...all.map(({ id }) => id), ...imported].toSorted().find((id) => id > productId);
  return { items, cursor: next && `${next}/` };
}
