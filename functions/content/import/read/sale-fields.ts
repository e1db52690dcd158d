import { MAX_SEATS, price } from '#shared/commerce/products/fields';
import { readDay, readLastDay, readRupees, readValidity } from '#shared/commerce/products/typed-values';
import { between, typed, yesOrNo } from './setting-fields';

const rupees = typed(
  (written) => price.safeParse(readRupees(written)).data,
  'Write rupees from 1 to 5,00,000, such as 4999',
);

const DAY_ADVICE = 'Write a day with its year first, such as 2028-02-15';

/** The keys of a course file that put its course on sale. */
export const SALE_FIELDS = {
  price: rupees.optional(),
  gst_included: yesOrNo.optional(),
  list_price: rupees.optional(),
  validity: typed(
    readValidity,
    'Write a time such as 12 months or 90 days, up to ten years, or a last day such as 2028-02-15, or life',
  ).optional(),
  sale_from: typed(readDay, DAY_ADVICE).optional(),
  sale_until: typed(readLastDay, DAY_ADVICE).optional(),
  seats: between(1, MAX_SEATS).optional(),
};
