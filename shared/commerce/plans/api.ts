import * as z from 'zod';
import { emptyObject, paise } from '../../api/fields';
import { operations } from '../../api/operation';
import { includesGst } from '../products/fields';

const offer = z.object({
  name: z.string(),
  price: paise,
  includesGst,
  saved: paise.describe('Paise saved against the same amount at the rate of the smallest plan'),
  popular: z.boolean(),
});

const fuelPlan = offer.extend({ id: z.string(), months: z.int() });
const coinPack = offer.extend({ id: z.string(), coins: z.int() });

export type FuelPlanOffer = z.infer<typeof fuelPlan>;
export type CoinPackOffer = z.infer<typeof coinPack>;

export const plansApi = operations({
  getFuelPlans: {
    summary: 'The Fuel plans on sale, in the order to show them',
    method: 'GET',
    path: '/api/public/plans/fuel',
    access: 'public',
    input: emptyObject,
    output: z.object({ symbol: z.string(), plans: z.array(fuelPlan) }),
  },
  getCoinPacks: {
    summary: 'The coin packs on sale, in the order to show them',
    method: 'GET',
    path: '/api/public/plans/coins',
    access: 'public',
    input: emptyObject,
    output: z.object({ symbol: z.string(), plans: z.array(coinPack) }),
  },
});
