import { byKind } from '#shared/by-kind';
import type { SoldPlan } from '../model';
import { coinsProduct } from './coins';
import { coursesProduct } from './courses';
import { fuelProduct } from './fuel';
import { seatsProduct } from './seats';

export type { ReversedShare, TakenBack } from './product';

export const productOf = (plan: SoldPlan) =>
  byKind(plan, { fuel: fuelProduct, coins: coinsProduct, courses: coursesProduct, seats: seatsProduct });
