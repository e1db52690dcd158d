import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import type { ENTITLEMENT_SOURCES, Holding } from '#shared/commerce/entitlements/api';
import { groupBy } from '#shared/group-by';
import { istDayNumber } from '#shared/time';

/** What an entitlement or an invitation gives. */
export interface Grant {
  /** Unique among one person's: `<source>-<the order, the gift or the product>`. */
  id: string;
  source: (typeof ENTITLEMENT_SOURCES)[number];
  /** A product's, a course's or a Fuel plan's. Empty for a student who was imported with nothing. */
  productId: string;
  productName: string;
  courseIds: string[];
  /** It gives Fuel, and no courses. */
  isFuel?: true;
  until: number;
  batch?: string;
  /** The latest changes that staff made to it. */
  changeIds?: string[];
}

export interface Entitlement extends Grant {
  userId: string;
  grantedAt: number;
  /** Such an entitlement runs after the student's earlier ones for its product, and `from` and `until` follow from that. */
  length?: number;
  from: number;
  /** It gives nothing from then on. `until` stays, so that it can be given back. */
  withdrawn?: { at: number; by: 'refund' | 'staff' };
  /** The entitlements that counted towards this one's price. */
  upgradeOf?: string[];
  /** The hashes of the contacts under which its invitation is stored. */
  contactKeys?: string[];
  /** For Fuel: how much of the student's Fuel it added. */
  fuelAdded?: number;
  /** The batches that it would put the student in, had staff not taken them out. */
  leftBatchIds?: string[];
  /** The end that the student has been reminded of. */
  remindedOf?: number;
}

export const grantIdOf = (source: Grant['source'], subject: string) => `${source}-${subject}`;

/** A sheet gives days, so two ends within one day in India count as the same. */
export const lastDayNumber = (until: number) => istDayNumber(until - 1);

export const endOf = ({ until, withdrawn }: Pick<Entitlement, 'until' | 'withdrawn'>) =>
  Math.min(until, withdrawn?.at ?? until);

/** When the next entitlement to this product would start. */
export function nextStart(held: Entitlement[], productId: string, now: number) {
  const ends = held.filter((each) => each.productId === productId).map(endOf);
  return Math.max(now, ...ends.filter((end) => end < FOR_LIFE));
}

/** Oldest first, with each renewal placed after what came before it. So a refund moves later ones up, and shortens none. */
export const inSequence = (entitlements: Entitlement[]) =>
  entitlements
    .toSorted((a, b) => a.grantedAt - b.grantedAt || a.from - b.from)
    .reduce<Entitlement[]>((earlier, each) => {
      const from = nextStart(earlier, each.productId, each.grantedAt);
      return [...earlier, each.length === undefined ? each : { ...each, from, until: from + each.length }];
    }, []);

/** Its size is bounded by the catalogue, however many entitlements there are. */
export function summarize(entitlements: Entitlement[]) {
  const courses: Record<string, number> = {};
  for (const each of entitlements)
    for (const id of each.courseIds) courses[id] = Math.max(courses[id] ?? 0, endOf(each));
  return courses;
}

/** A product's entitlements as one, the latest ending first. */
export const holdingsOf = (entitlements: Entitlement[]): Holding[] =>
  [
    ...groupBy(
      entitlements.filter(({ courseIds }) => courseIds.length > 0),
      ({ productId }) => productId,
    ).values(),
  ]
    .map((own) => {
      const last = own.reduce((latest, each) => (endOf(each) >= endOf(latest) ? each : latest));
      return {
        productId: last.productId,
        name: last.productName,
        courseIds: last.courseIds,
        until: endOf(last),
        source: last.source,
      };
    })
    .toSorted((a, b) => b.until - a.until);
