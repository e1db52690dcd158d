import { byKind } from '#shared/by-kind';

interface Offer {
  name: string;
  /** Paise. */
  price: number;
  includesGst?: boolean;
  popular?: boolean;
}

export interface FuelPlan extends Offer {
  kind: 'fuel';
  id: string;
  months: number;
}

export interface CoinPack extends Offer {
  kind: 'coins';
  id: string;
  coins: number;
}

export type Plan = FuelPlan | CoinPack;

/** On sale until the operator saves their own plans. */
export const DEFAULT_PLANS: Plan[] = [
  { kind: 'fuel', id: 'thorium', name: 'Thorium', months: 1, price: 49_900 },
  { kind: 'fuel', id: 'uranium', name: 'Uranium', months: 3, price: 129_900 },
  { kind: 'fuel', id: 'plutonium', name: 'Plutonium', months: 6, price: 229_900, popular: true },
  { kind: 'fuel', id: 'radium', name: 'Radium', months: 12, price: 399_900 },
  { kind: 'coins', id: 'coins100', name: '100 coins', coins: 100, price: 9900 },
  { kind: 'coins', id: 'coins500', name: '500 coins', coins: 500, price: 44_900 },
  { kind: 'coins', id: 'coins1000', name: '1,000 coins', coins: 1000, price: 84_900, popular: true },
  { kind: 'coins', id: 'coins5000', name: '5,000 coins', coins: 5000, price: 399_900 },
];

/** A Fuel plan's months, or a coin pack's coins. */
const planSize = (plan: Plan) => byKind(plan, { fuel: ({ months }) => months, coins: ({ coins }) => coins });

/** Plans of one kind, each with its saving against the unit price of the smallest whose price has GST in the same way. */
export function withSavings<Kind extends Plan>(plans: Kind[]) {
  const bySize = plans.toSorted((a, b) => planSize(a) - planSize(b));
  return plans.map((plan) => {
    const smallest = bySize.find(({ includesGst }) => !includesGst === !plan.includesGst) ?? plan;
    const atItsRate = Math.round((smallest.price / planSize(smallest)) * planSize(plan));
    return { ...plan, popular: !!plan.popular, saved: Math.max(0, atItsRate - plan.price) };
  });
}
