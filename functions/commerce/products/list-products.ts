import { productsApi } from '#shared/commerce/products/api';
import { handle } from '../../platform/http/handle';
import { countTaken, seatCapOf } from '../caps';
import { listOffers } from './offers';

export const listProducts = handle(productsApi.listProducts, async ({ now }) => {
  const offers = (await listOffers(now)).filter(({ notOnSaleBecause }) => !notOnSaleBecause);
  const capped = offers.filter(({ maxSeats }) => maxSeats);
  const taken = await countTaken(capped.map(seatCapOf));
  return {
    products: offers.map((offer) => ({
      ...offer,
      seatsLeft: offer.maxSeats && Math.max(0, offer.maxSeats - (taken[capped.indexOf(offer)] ?? 0)),
    })),
  };
});
