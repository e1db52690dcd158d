import { DAYS_PER_MONTH, RENEWAL_DAYS } from '../../commerce/fuel/rules';
import { phrase, type Phrase, toPhrase } from '../../text/messages';
import { capitalize, type Words } from './words';

export type FaqText = [question: Phrase, answer: Phrase];

/** The default FAQ. The server sends its English, by which the app finds each text again to translate it. */
export function faqTexts(words: Words) {
  const { fuel } = words;
  const [coins, capitalized] = [toPhrase(words.coins), toPhrase(capitalize(words.coins))];
  const unlocking = phrase('What does {fuel} unlock?', { fuel });
  return {
    unlocksAll: [
      unlocking,
      phrase(
        'Every paid chapter, with its lectures, notes, slides and quizzes, and a badge beside your comments. All plans unlock the same things, and differ only in how long they last.',
      ),
    ],
    unlocksMarked: [
      unlocking,
      phrase(
        'Every paid chapter that is marked {fuel}, with its lectures, notes, slides and quizzes, and a badge beside your comments. All plans unlock the same things, and differ only in how long they last.',
        { fuel },
      ),
    ],
    renewal: [
      phrase('Does {fuel} renew by itself?', { fuel }),
      phrase(
        'No, you are never charged unasked. We remind you before it runs out. You can renew in the last {days} days, and the new plan starts when the old one ends.',
        { days: RENEWAL_DAYS },
      ),
    ],
    month: [
      phrase('How long is a month?'),
      phrase('{days} days, counted from the moment that your payment is confirmed.', {
        days: DAYS_PER_MONTH,
      }),
    ],
    expiry: [
      phrase('What happens when my {fuel} runs out?', { fuel }),
      phrase('Paid content locks again. Your progress and everything free stay as they are.'),
    ],
    pending: [
      phrase('Money left my account, but nothing arrived. What now?'),
      phrase(
        'A bank can take a while to confirm a payment. Your purchase is added as soon as it does, even if you have closed the page. If the payment failed, the money comes back, usually in 5-7 working days.',
      ),
    ],
    invoice: [
      phrase('Where is my invoice?'),
      phrase(
        'On the Purchases page, moments after you pay. To have a GSTIN on it, add the number before paying.',
      ),
    ],
    refund: [
      phrase('Can I get a refund?'),
      phrase(
        'Purchases are non-refundable. If you were charged twice or by mistake, message us and we will put it right.',
      ),
    ],
    coinUse: [
      phrase('What are {coins} for?', { coins }),
      phrase('{coins} buy the certification test of selected courses.', { coins: capitalized }),
    ],
    coinExpiry: [
      phrase('Do {coins} expire?', { coins }),
      phrase('No. They stay in your account until you spend them.'),
    ],
    coinsAndFuel: [
      phrase('Do I need {fuel} to use {coins}?', { fuel, coins }),
      phrase('No. {coins} and {fuel} are separate, and you can have either without the other.', {
        fuel,
        coins: capitalized,
      }),
    ],
  } satisfies Record<string, FaqText>;
}
