import { type CloudFrontPlan, FLAT_RATES, METERED, PLAN_NAMES, USABLE_PLANS } from '../../cloudfront-plans';

/** In a month. The requests are those of the whole site, since a plan's allowance counts them all. */
type Usage = Record<keyof typeof METERED, number>;

const NEAR_ALLOWANCE = 0.8;

/** A saving of fewer dollars is within the estimate's error. */
const WORTH_CHANGING = 20;

const metered = (usage: Usage, name: keyof Usage, free = METERED[name].free) =>
  METERED[name].each * Math.max(0, usage[name] - free);

/** A month of delivery and storage. A plan has the share of whichever allowance is nearer its end. */
export function videoBill(usage: Usage, plan: CloudFrontPlan) {
  if (plan === 'pay-as-you-go') {
    const dollars = metered(usage, 'requests') + metered(usage, 'sentGb') + metered(usage, 'storedGb');
    return { plan, dollars, allowance: undefined };
  }
  const rate = FLAT_RATES[plan];
  const requests = usage.requests / rate.requests;
  const data = usage.sentGb / rate.sentGb;
  return {
    plan,
    dollars: rate.dollars + metered(usage, 'storedGb', rate.storedGb),
    allowance: { share: Math.max(requests, data), of: requests > data ? 'requests' : 'data' },
  };
}

export const videoBills = (usage: Usage) => USABLE_PLANS.map((plan) => videoBill(usage, plan));

export const formatDollars = (dollars: number) => `$${Math.round(dollars).toLocaleString('en')}`;

export const formatAllowance = ({ share, of }: { share: number; of: string }) =>
  `${Math.round(100 * share)}% of its ${of}`;

/** What the operator should change about the way of paying, if anything. */
export function planAdvice(usage: Usage, plan: CloudFrontPlan) {
  const current = videoBill(usage, plan);
  const bills = videoBills(usage).toSorted((a, b) => a.dollars - b.dollars);
  const roomy = bills.filter(({ allowance }) => (allowance?.share ?? 0) < NEAR_ALLOWANCE);

  if (current.allowance && current.allowance.share >= NEAR_ALLOWANCE) {
    const larger = roomy.find(({ allowance }) => allowance);
    const remedy = larger
      ? `${PLAN_NAMES[larger.plan]} has room, at about ${formatDollars(larger.dollars)} a month.`
      : 'No plan has more room: lower video.maxHeight for new videos, or ask AWS for a custom price.';
    return `The academy uses about ${formatAllowance(current.allowance)} allowance on the ${PLAN_NAMES[plan]} plan. AWS may slow a site that stays above it. ${remedy}`;
  }

  // Someone who pays by use is also told of a plan that they would nearly fill.
  const [best] = current.allowance ? roomy : bills.filter(({ allowance }) => (allowance?.share ?? 0) <= 1);
  if (best && best.dollars <= current.dollars - WORTH_CHANGING)
    return `Video costs about ${formatDollars(current.dollars)} a month, and would cost ${formatDollars(best.dollars)} with "cloudFrontPlan": "${best.plan}".`;
  if (!current.allowance && bills[0] && bills[0].dollars <= current.dollars - WORTH_CHANGING)
    return `Video costs about ${formatDollars(current.dollars)} a month, and is beyond every plan's allowance. Ask AWS for a custom price.`;
  return undefined;
}
