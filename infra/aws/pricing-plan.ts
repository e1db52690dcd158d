import { type CloudFrontPlan, PLAN_NAMES } from '#shared/cloudfront-plans';
import type { AcademyConfig } from '#shared/config';
import { BEHAVIOURS } from '../cdn';
import { OperatorError } from '../operator-error';
import { FIREWALL_RULES } from './edge/templates';

/** What each flat-rate plan lets a distribution have. */
const LIMITS = {
  free: { behaviours: 5, firewallRules: 5, customPolicies: false, originFailover: false },
  pro: { behaviours: 10, firewallRules: 25, customPolicies: false, originFailover: false },
  business: { behaviours: 50, firewallRules: 50, customPolicies: true, originFailover: false },
  premium: { behaviours: 100, firewallRules: 75, customPolicies: true, originFailover: true },
};

function misfits(plan: Exclude<CloudFrontPlan, 'pay-as-you-go'>, waf?: boolean) {
  const limits = LIMITS[plan];
  // The default behaviour counts too.
  const behaviours = BEHAVIOURS.length + 1;
  return [
    behaviours > limits.behaviours &&
      `It allows ${limits.behaviours} cache behaviours, and the academy has ${behaviours}.`,
    FIREWALL_RULES.length > limits.firewallRules &&
      `It allows ${limits.firewallRules} firewall rules, and the academy has ${FIREWALL_RULES.length}.`,
    !limits.customPolicies &&
      "It allows no custom response headers policy, and AWS's managed ones send no Content-Security-Policy.",
    !limits.customPolicies &&
      "It allows no custom cache policy. AWS's managed ones either ignore the query, which would mix up pages and searches, or forward the Host header, which API Gateway refuses.",
    waf === false && 'It requires a firewall, and "waf" is false. Remove that setting.',
  ].filter((reason) => reason !== false);
}

/** The distribution's optional parts under the chosen way of paying. Throws if a plan cannot hold the rest. */
export function distributionShape({ cloudFrontPlan: plan = 'pay-as-you-go', waf }: AcademyConfig) {
  if (plan === 'pay-as-you-go') return { hasFirewall: !!waf, hasOriginFailover: true };
  const reasons = misfits(plan, waf);
  if (reasons.length > 0) {
    const remedy = LIMITS[plan].customPolicies ? [] : ['The smallest plan that fits is "business".'];
    throw new OperatorError(
      [
        `The academy does not fit CloudFront's ${PLAN_NAMES[plan]} plan:`,
        ...reasons.map((reason) => `- ${reason}`),
        ...remedy,
      ].join('\n'),
    );
  }
  return { hasFirewall: true, hasOriginFailover: LIMITS[plan].originFailover };
}
