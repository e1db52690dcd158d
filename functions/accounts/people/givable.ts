import { DAYS_PER_MONTH } from '#shared/commerce/fuel/rules';
import { endOfValidity, type Validity } from '#shared/commerce/products/validity';
import { planTitle } from '#shared/discovery/site/words';
import { istDayNumber, istDayStart } from '#shared/time';
import type { Grant } from '../../commerce/entitlements';
import { DEFAULT_PLANS, listPlans } from '../../commerce/plans';
import { listOffers } from '../../commerce/products';
import { findCachedCatalog, listWorkspaces } from '../../content/catalog';
import { findWords } from '../../platform/brand';
import { now } from '../../platform/runtime';

/** A course, a bundle or a Fuel plan, on sale or not. */
export interface Givable {
  id: string;
  name: string;
  courseIds: string[];
  isFuel?: true;
  /** A plan's name with the academy's word for Fuel, as the consoles show it. */
  title?: string;
  validity: Validity;
}

export const FUEL_NEEDS_END = 'Fuel cannot be for life. Give a last day.';

/** A course that was never put on sale has no validity, and is given for life. */
export async function listGivable(): Promise<Givable[]> {
  const [offers, { cards }, workspaces, plans, words] = await Promise.all([
    listOffers(now()),
    findCachedCatalog(),
    listWorkspaces(),
    listPlans(),
    findWords(),
  ]);
  const courseNames = new Map([...workspaces, ...cards].map(({ id, name }) => [id, name]));
  const all = new Map<string, Givable>();
  for (const { id, name, courseIds, validity } of offers)
    all.set(id, { id, name: courseNames.get(id) ?? name, courseIds, validity });
  for (const [id, name] of courseNames)
    if (!all.has(id)) all.set(id, { id, name, courseIds: [id], validity: { kind: 'life' } });
  // Students may still hold a default plan that has gone off sale.
  const retired = DEFAULT_PLANS.filter(({ name }) => !plans.some((plan) => plan.name === name));
  for (const plan of [...plans, ...retired]) {
    if (plan.kind !== 'fuel' || all.has(plan.id)) continue;
    const validity = { kind: 'days', days: plan.months * DAYS_PER_MONTH } as const;
    all.set(plan.id, {
      id: plan.id,
      name: plan.name,
      title: planTitle(plan.name, words),
      courseIds: [],
      isFuel: true,
      validity,
    });
  }
  return [...all.values()];
}

/** Without the Fuel plans: a purchase of Fuel is no entitlement, so nothing lists those who hold one. */
export const listCoursesAndBundles = async () => (await listGivable()).filter(({ isFuel }) => !isFuel);

/** Counted from today, and to the end of its last day. */
export function impliedEnd({ validity }: Givable, today: number) {
  const end = endOfValidity(validity, today);
  return validity.kind === 'life' ? end : istDayStart(istDayNumber(end - 1) + 1);
}

export const grantFields = ({ id, name, courseIds, isFuel }: Givable) =>
  ({ productId: id, productName: name, courseIds, isFuel }) satisfies Partial<Grant>;
