import { DAYS_PER_MONTH, RENEWAL_DAYS } from '#shared/commerce/fuel/rules';
import type { FaqEntry } from '#shared/discovery/site/api';
import { capitalize } from '#shared/discovery/site/words';
import type { Offering } from '../offering';

const about = (topic: FaqEntry['topic'], answers: Record<string, string>) =>
  Object.entries(answers).map(([question, answer]) => ({ topic, question, answer }));

const PAYING = {
  'Money left my account, but nothing arrived. What now?':
    'A bank can take a while to confirm a payment. Your purchase is added as soon as it does, even if you have closed the page. If the payment failed, the money comes back, usually in 5-7 working days.',
  'Where is my invoice?':
    'On the Purchases page, moments after you pay. To have a GSTIN on it, add the number before paying.',
  'Can I get a refund?':
    'Purchases are non-refundable. If you were charged twice or by mistake, message us and we will put it right.',
};

const aboutFuel = ({ words: { fuel }, courses }: Offering) =>
  about('fuel', {
    [`What does ${fuel} unlock?`]: `Every paid chapter${courses ? ` that is marked ${fuel}` : ''}, with its lectures, notes, slides and quizzes, and a badge beside your comments. All plans unlock the same things, and differ only in how long they last.`,
    [`Does ${fuel} renew by itself?`]: `No, you are never charged unasked. We remind you before it runs out. You can renew in the last ${RENEWAL_DAYS} days, and the new plan starts when the old one ends.`,
    'How long is a month?': `${DAYS_PER_MONTH} days, counted from the moment that your payment is confirmed.`,
    [`What happens when my ${fuel} runs out?`]:
      'Paid content locks again. Your progress and everything free stay as they are.',
  });

const aboutCoins = ({ words: { fuel, coins }, fuel: offersFuel }: Offering) =>
  about('coins', {
    [`What are ${coins} for?`]: `${capitalize(coins)} buy the certification test of selected courses.`,
    [`Do ${coins} expire?`]: 'No. They stay in your account until you spend them.',
    ...(offersFuel && {
      [`Do I need ${fuel} to use ${coins}?`]: `No. ${capitalize(coins)} and ${fuel} are separate, and you can have either without the other.`,
    }),
    ...PAYING,
  });

export const defaultFaq = (offering: Offering): FaqEntry[] => [
  ...(offering.fuel ? aboutFuel(offering) : []),
  ...about('fuel', PAYING),
  ...(offering.coins ? aboutCoins(offering) : []),
];
