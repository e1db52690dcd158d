import { overviewApi } from '#shared/admin/dashboard/overview-api';
import { LEGAL_PAGES, DEFAULT_BRAND } from '#shared/discovery/site/rules';
import { findLastWebhook } from '../../../commerce/orders';
import { findPriceList } from '../../../commerce/plans';
import { findCachedCatalog } from '../../../content/catalog';
import { findContent } from '../../../discovery/site';
import { handle } from '../../../platform/http/handle';
import { findParameter } from '../../../platform/parameters';
import { setting } from '../../../platform/runtime';
import { CONSISTENT } from '../../../platform/table';

const isSaved = ({ revision }: { revision: number }) => revision > 0;

export const getChecklist = handle(overviewApi.getChecklist, async () => {
  const [about, legal, plans, secrets, heardAt, { cards }] = await Promise.all([
    findContent('about', CONSISTENT),
    Promise.all(LEGAL_PAGES.map((page) => findContent(page, CONSISTENT))),
    findPriceList(CONSISTENT),
    Promise.all([findParameter('razorpay-key-secret'), findParameter('razorpay-webhook-secret')]),
    findLastWebhook(),
    findCachedCatalog(),
  ]);
  return {
    brand: setting('BRAND_NAME') !== DEFAULT_BRAND || isSaved(about),
    seller: JSON.parse(setting('SELLER')) !== null,
    legalPages: legal.every(isSaved),
    plans: isSaved(plans),
    paymentKeys: !!setting('RAZORPAY_KEY_ID') && secrets.every(Boolean),
    webhook: !!heardAt,
    course: cards.length > 0,
  };
});
