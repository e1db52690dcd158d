import { type Features, shownParts, type Switches } from '#shared/discovery/site/features';
import { findCachedCatalog } from '../../content/catalog';
import { findSwitches } from '../../platform/brand';
import { siteConfig } from '../../platform/site-config';
import { areDoubtsInUse } from '../../teaching/doubts/in-use';
import { findFuelOffer } from './offering';
import { findContent } from './store';

/** Whether each optional part has something behind it. */
export async function findHasContent(): Promise<Switches> {
  const [{ cards }, { books }, { roles }] = await Promise.all([
    findCachedCatalog(),
    findContent('books'),
    findContent('careers'),
  ]);
  const published = new Set(cards.map(({ id }) => id));
  return {
    coins: true,
    certifications: cards.some(({ certification }) => certification),
    books: books.some(({ courseId }) => published.has(courseId)),
    donations: Object.keys(siteConfig().donate ?? {}).length > 0,
    careers: roles.some(({ enabled }) => enabled),
  };
}

export async function findFeatures(): Promise<Features> {
  const [switches, has, fuel, doubts] = await Promise.all([
    findSwitches(),
    findHasContent(),
    findFuelOffer(),
    areDoubtsInUse(),
  ]);
  return { ...fuel, ...shownParts(switches, has), doubts: doubts || undefined };
}
