import { DAY } from '#shared/time';
import { findCachedCatalog } from '../../content/catalog';
import { findCachedProducts, type Product } from './store';

/** Nobody should pay for less than a day. */
const SHORTEST_VALIDITY = DAY;

function whyNotOnSale(
  { onSale, saleFrom = 0, saleUntil = Infinity, validity }: Product,
  isPublished: boolean,
  at: number,
) {
  if (!onSale) return 'It has been taken off sale.';
  if (!isPublished) return 'It has a course that is not published.';
  if (at < saleFrom) return 'Its sale has not begun.';
  if (at >= saleUntil) return 'Its sale is over.';
  return validity.kind === 'until' && validity.until - at < SHORTEST_VALIDITY
    ? 'Its last day has come.'
    : undefined;
}

/** Every product, with its name, and why it is not on sale at this time if it is not. */
export async function listOffers(at: number) {
  const products = await findCachedProducts();
  const { cards } = products.length > 0 ? await findCachedCatalog() : { cards: [] };
  const names = new Map(cards.map(({ id, name }) => [id, name]));
  return products.map((product) => ({
    ...product,
    name: names.get(product.id) ?? product.name ?? product.id,
    notOnSaleBecause: whyNotOnSale(
      product,
      product.courseIds.every((id) => names.has(id)),
      at,
    ),
  }));
}

export type Offer = Awaited<ReturnType<typeof listOffers>>[number];

export const findOffer = async (id: string, at: number) =>
  (await listOffers(at)).find((offer) => offer.id === id);
