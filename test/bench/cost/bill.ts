import { videoBill } from '#shared/admin/statistics/video-bill';
import { sum } from '../table/units';
import { PRICES } from './prices';

export const amountOf = (usage, name) => sum(usage, ([billed, amount]) => (billed === name ? amount : 0));

export function priceOf(usage, name, hasAllowances = true) {
  const { each, free } = PRICES[name];
  return each * Math.max(0, amountOf(usage, name) - (hasAllowances ? free : 0));
}

export const billOf = (usage, hasAllowances) =>
  sum(Object.keys(PRICES), (name) => priceOf(usage, name, hasAllowances));

/** What a flat-rate plan takes the place of. */
const COVERED = new Set(['CloudFront requests', 'CloudFront GB', 'CloudFront function calls', 'S3 GB']);

/** The whole bill under a flat-rate plan, priced as the dashboard prices it. */
export function billUnderPlan(usage, plan) {
  const [requests, sentGb, storedGb] = ['CloudFront requests', 'CloudFront GB', 'S3 GB'].map((name) =>
    amountOf(usage, name),
  );
  const { dollars, allowance } = videoBill({ requests, sentGb, storedGb }, plan);
  return { dollars: dollars + billOf(usage.filter(([name]) => !COVERED.has(name))), allowance };
}
