import { isElementPlan } from '#shared/commerce/fuel/rules';
import { usesCoins } from '#shared/discovery/site/features';
import { listPlans } from '../../commerce/plans';
import { listOffers } from '../../commerce/products';
import { findSwitches, findWords } from '../../platform/brand';
import { now } from '../../platform/runtime';

const sellsCourses = async () => (await listOffers(now())).some(({ notOnSaleBecause }) => !notOnSaleBecause);

/** An academy offers Fuel unless it sells courses and no plan. */
export async function findFuelOffer() {
  const plans = (await listPlans()).filter(({ kind }) => kind === 'fuel');
  return { fuel: plans.length > 0 || !(await sellsCourses()), elements: plans.some(isElementPlan) };
}

/** What the academy sells and what it calls it, which is all that the default texts may speak of. */
export async function findOffering() {
  const [words, switches, { fuel }, courses] = await Promise.all([
    findWords(),
    findSwitches(),
    findFuelOffer(),
    sellsCourses(),
  ]);
  return { words, fuel, courses, coins: usesCoins(switches), certifications: switches.certifications };
}

export type Offering = Awaited<ReturnType<typeof findOffering>>;
