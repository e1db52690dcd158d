import { capitalize } from '#shared/discovery/site/words';
import type { Offering } from '../offering';
import { goodsOf, type Sections } from './wording';

export const refunds = (offering: Offering): Sections => [
  [
    'Delivery',
    `${capitalize(goodsOf(offering))} are digital. They are added to your account as soon as your payment is confirmed, and nothing is shipped.`,
  ],
  [
    'Fees are not refundable',
    `You pay in advance, and we do not refund ${goodsOf(offering, 'disjunction')} that were delivered, used or not. Please try the free lectures before you buy.`,
  ],
  [
    'When a payment goes wrong',
    'If you were charged twice for one order, or were charged and received nothing, we will complete the purchase or refund that payment. Send us the order id from your Purchases page, and please do not pay again.',
  ],
  [
    'How a refund reaches you',
    'It goes through Razorpay to the method that you paid with. Banks usually take 5 to 7 working days to show it. Money debited for a failed payment is returned by your bank.',
  ],
  [
    'Cancellation',
    `There is nothing to cancel: ${offering.fuel ? offering.words.fuel : 'a course'} never renews by itself, and simply ends on its last day.`,
  ],
];
