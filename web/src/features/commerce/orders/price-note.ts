import { config } from '@/lib/config';

type Priced = { includesGst?: boolean }[];

/** Only some of the prices include GST, so each has to say. */
export const isGstMixed = (plans: Priced) =>
  !config.payments?.withoutGst && new Set(plans.map(({ includesGst }) => !!includesGst)).size > 1;

export function priceNote(plans: Priced) {
  const gst = `GST ${plans[0]?.includesGst ? 'inclusive' : 'exclusive'} and `;
  return `*All prices are ${config.payments?.withoutGst || isGstMixed(plans) ? '' : gst}non-refundable`;
}
