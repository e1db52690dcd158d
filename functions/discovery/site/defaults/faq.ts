import type { FaqEntry } from '#shared/discovery/site/api';
import { type FaqText, faqTexts } from '#shared/discovery/site/faq-texts';
import type { Offering } from '../offering';

const about = (topic: FaqEntry['topic'], texts: FaqText[]) =>
  texts.map(([question, answer]) => ({ topic, question: question.english, answer: answer.english }));

export function defaultFaq({ words, fuel, coins, courses }: Offering): FaqEntry[] {
  const texts = faqTexts(words);
  const paying = [texts.pending, texts.invoice, texts.refund];
  const aboutFuel = [
    courses ? texts.unlocksMarked : texts.unlocksAll,
    texts.renewal,
    texts.month,
    texts.expiry,
  ];
  const aboutCoins = [texts.coinUse, texts.coinExpiry, ...(fuel ? [texts.coinsAndFuel] : [])];
  return [
    ...about('fuel', fuel ? [...aboutFuel, ...paying] : paying),
    ...(coins ? about('coins', [...aboutCoins, ...paying]) : []),
  ];
}
