import { byKind } from '#shared/by-kind';
import type { Plan } from '../../plans';
import { coinsProduct } from './coins';
import { fuelProduct } from './fuel';

export type { ReversedShare, TakenBack } from './product';

export const productOf = (plan: Plan) => byKind(plan, { fuel: fuelProduct, coins: coinsProduct });
