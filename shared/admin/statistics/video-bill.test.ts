import { expect, it } from 'vitest';
import { planAdvice, videoBills } from './video-bill';

const usage = (sentGb, millions) => ({ sentGb, requests: millions * 1e6, storedGb: 2000 });

it('prices a month under each way of paying', () => {
  expect(videoBills(usage(11_000, 50))).toEqual([
    { plan: 'pay-as-you-go', dollars: expect.closeTo(1090 + 48 + 50) },
    { plan: 'business', dollars: 225, allowance: { share: 0.4, of: 'requests' } },
    { plan: 'premium', dollars: 1000, allowance: { share: 0.22, of: 'data' } },
  ]);
});

it.each([
  ['pay-as-you-go', 2000, 10, /^none$/],
  ['pay-as-you-go', 11_000, 50, /\$1,188 a month, and would cost \$225 .*"business"/],
  ['pay-as-you-go', 45_000, 50, /"business"/],
  ['pay-as-you-go', 90_000, 50, /beyond every plan/],
  ['business', 11_000, 50, /^none$/],
  ['business', 500, 1, /"pay-as-you-go"/],
  ['business', 11_000, 110, /88% of its requests.*Premium has room/],
  ['business', 45_000, 50, /90% of its data.*No plan has more room/],
  ['premium', 11_000, 110, /^none$/],
  ['premium', 11_000, 50, /"business"/],
])('advises on %s at %i GB and %i million requests', (plan, sentGb, millions, advice) => {
  expect(planAdvice(usage(sentGb, millions), plan) ?? 'none').toMatch(advice);
});
