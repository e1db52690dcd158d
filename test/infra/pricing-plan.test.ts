import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { distributionShape } from '#infra/aws/pricing-plan';
import { academyApp, synthesise } from './synth';

it('shapes the distribution for Business: a firewall, no origin failover, and every security header', () => {
  const stack = synthesise({ config: { cloudFrontPlan: 'business' } });
  const cdn = stack.only('CloudFront::Distribution').DistributionConfig;
  const { FunctionCode } = stack.follow(cdn.DefaultCacheBehavior.FunctionAssociations[0].FunctionARN);
  const chosen = [];
  const handler = runInNewContext(`${FunctionCode.replace(/^import .*/, '')}; handler`, {
    cf: { selectRequestOriginById: (id) => chosen.push(cdn.Origins.find(({ Id }) => Id === id)) },
  });
  for (const uri of ['/ec/01-course', '/assets/app.js'])
    handler({ request: { uri, querystring: {}, cookies: {} } });

  expect(chosen).toHaveLength(1);
  expect(JSON.stringify(chosen[0].DomainName)).toContain('.execute-api.');
  expect(cdn.OriginGroups).toBeUndefined();
  expect(stack.follow(cdn.WebACLId).Template).toContain('AWS::WAFv2::WebACL');
  for (const { ResponseHeadersPolicyId } of [cdn.DefaultCacheBehavior, ...cdn.CacheBehaviors])
    expect(JSON.stringify(stack.follow(ResponseHeadersPolicyId))).toContain('default-src');
  expect(stack.template.Outputs).toHaveProperty('PricingPlanReminder');
});

it('keeps origin failover on Premium', () => {
  expect(distributionShape({ cloudFrontPlan: 'premium' })).toEqual({
    hasFirewall: true,
    hasOriginFailover: true,
  });
});

it.each([
  [{ cloudFrontPlan: 'free' }, /Free plan:\n- It allows 5 cache behaviours, and the academy has 10/],
  [{ cloudFrontPlan: 'pro' }, /Pro plan:\n.*Content-Security-Policy.\n.*cache policy.*\n.*"business"/],
  [{ cloudFrontPlan: 'business', waf: false }, /requires a firewall/],
])('refuses %j with the reason', (config, reason) => {
  expect(() => academyApp({ config })).toThrow(reason);
});
