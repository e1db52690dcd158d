import { overviewApi } from '#shared/admin/dashboard/overview-api';
import { SAMPLE_SELLER_NAME, SANDBOX_KEY_ID } from '#shared/commerce/orders/samples';
import type { Seller } from '#shared/config';
import { LEGAL_PAGES, DEFAULT_BRAND } from '#shared/discovery/site/rules';
import { hasHeardWebhook } from '../../../commerce/orders';
import { findPriceList } from '../../../commerce/plans';
import { findCachedCatalog } from '../../../content/catalog';
import { findContent, findOffering } from '../../../discovery/site';
import { findSavedBrand } from '../../../platform/brand';
import { handle } from '../../../platform/http/handle';
import { findParameter } from '../../../platform/parameters';
import { setting } from '../../../platform/runtime';
import { CONSISTENT } from '../../../platform/table';

const isSaved = ({ revision }: { revision: number }) => revision > 0;

/** A page that was confirmed may since have come to speak of something renamed or switched off. */
async function areLegalPagesConfirmed() {
  const [pages, { words, fuel, coins }] = await Promise.all([
    Promise.all(LEGAL_PAGES.map((page) => findContent(page, CONSISTENT))),
    findOffering(),
  ]);
  const text = pages.flatMap(({ sections }) => sections.map((section) => section.text)).join(' ');
  const current = `${fuel ? words.fuel : ''} ${coins ? words.coins : ''}`;
  return (
    pages.every(isSaved) && [/\bFuel\b/, /\bcoins\b/i].every((word) => word.test(current) || !word.test(text))
  );
}

export const getChecklist = handle(overviewApi.getChecklist, async () => {
  const [brand, legalPages, plans, secrets, webhook, { cards }] = await Promise.all([
    findSavedBrand(CONSISTENT),
    areLegalPagesConfirmed(),
    findPriceList(CONSISTENT),
    Promise.all([findParameter('razorpay-key-secret'), findParameter('razorpay-webhook-secret')]),
    hasHeardWebhook(),
    findCachedCatalog(),
  ]);
  const configuredName = setting('BRAND_NAME');
  const seller = JSON.parse(setting('SELLER')) as Seller | null;
  const paymentKeys = !['', SANDBOX_KEY_ID].includes(setting('RAZORPAY_KEY_ID')) && secrets.every(Boolean);
  return {
    brand: !!brand && brand.name !== DEFAULT_BRAND,
    mail:
      !!setting('MAIL_FROM') &&
      configuredName !== DEFAULT_BRAND &&
      configuredName === (brand?.name ?? configuredName),
    seller: !!seller && seller.name !== SAMPLE_SELLER_NAME,
    legalPages,
    plans: isSaved(plans),
    paymentKeys,
    liveKeys: paymentKeys && setting('RAZORPAY_KEY_ID').startsWith('rzp_live_'),
    webhook,
    course: cards.length > 0,
  };
});
