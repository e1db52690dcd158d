/** The ways of paying for CloudFront. All but the first are flat-rate plans. */
export const CLOUDFRONT_PLANS = ['pay-as-you-go', 'free', 'pro', 'business', 'premium'] as const;

export type CloudFrontPlan = (typeof CLOUDFRONT_PLANS)[number];

export const isFlatRate = (plan: CloudFrontPlan = 'pay-as-you-go') => plan !== 'pay-as-you-go';

export const PLAN_NAMES: Record<CloudFrontPlan, string> = {
  'pay-as-you-go': 'Pay as you go',
  free: 'Free',
  pro: 'Pro',
  business: 'Business',
  premium: 'Premium',
};

/** A month's price and allowances. `storedGb` is a credit for S3 Standard. */
export const FLAT_RATES = {
  free: { dollars: 0, requests: 1e6, sentGb: 100, storedGb: 5 },
  pro: { dollars: 15, requests: 10e6, sentGb: 50_000, storedGb: 50 },
  business: { dollars: 200, requests: 125e6, sentGb: 50_000, storedGb: 1000 },
  premium: { dollars: 1000, requests: 500e6, sentGb: 50_000, storedGb: 5000 },
};

/** The ways that the academy's distribution fits. `infra/aws/pricing-plan.ts` says why the others do not. */
export const USABLE_PLANS = ['pay-as-you-go', 'business', 'premium'] as const;

/** AWS's list prices in dollars for Mumbai, before tax and volume discounts, and what is free each month. */
export const METERED = {
  requests: { each: 1.2 / 1e6, free: 10e6 },
  sentGb: { each: 0.109, free: 1000 },
  storedGb: { each: 0.025, free: 0 },
};
