import { t } from '#shared/text/messages';
import { config } from '@/lib/config';

type Priced = { includesGst?: boolean }[];

/** Only some of the prices include GST, so each has to say. */
export const isGstMixed = (plans: Priced) =>
  !config.payments?.withoutGst && new Set(plans.map(({ includesGst }) => !!includesGst)).size > 1;

export function priceNote(plans: Priced) {
  if (config.payments?.withoutGst || isGstMixed(plans)) return t('*All prices are non-refundable');
  return t(
    plans[0]?.includesGst
      ? '*All prices are GST inclusive and non-refundable'
      : '*All prices are GST exclusive and non-refundable',
  );
}
