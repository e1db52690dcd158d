import { Group, Text } from '@mantine/core';
import { formatMoney } from '#shared/commerce/money';
import type { Pricing } from '#shared/commerce/orders/api';
import { describeCouponSize, splitDiscount, taxLines } from '#shared/commerce/orders/quote';
import { describeProduct } from '#shared/commerce/products/wording';
import { t } from '#shared/text/messages';
import { PlanArt } from '@/features/commerce/plans/plan-art';
import { site } from '@/lib/site';
import { Facts } from '@/ui/facts';

export function PlanSummary({ plan }: Pick<Pricing, 'plan'>) {
  const { words } = site.brand;
  const contents = {
    fuel: t('{count, plural, one {# month} other {# months}} of {fuel}', {
      count: plan.months ?? 0,
      fuel: words.fuel,
    }),
    coins: t('Pack of {count} {coins}', {
      count: plan.coins ?? 0,
      coins: plan.coins === 1 ? words.coin : words.coins,
    }),
    courses: plan.validity && describeProduct(plan.courseIds ?? [], plan.validity),
    seats: t('{count, plural, one {# seat} other {# seats}}', { count: plan.seats ?? 0 }),
  };
  return (
    <Group component="span" gap="sm" wrap="nowrap">
      <PlanArt plan={plan} size={44} />
      <span>
        <Text span display="block" fw={700}>
          {plan.name}
        </Text>
        <Text span display="block" size="sm" c="dimmed">
          {contents[plan.kind]}
        </Text>
      </span>
    </Group>
  );
}

const money = (paise: number) => formatMoney(paise, { alwaysPaise: true });

/** The server's quote, line by line. The browser does no arithmetic on money. */
export function Bill({ plan, quote, coupon, upgrade, discounts: parts }: Pricing) {
  const discounts = splitDiscount({ quote, coupon, discounts: parts });
  const off = (discount: number) => (discount > 0 ? money(-discount) : undefined);
  // Every line above the taxes is without GST, and so is less than a stated amount that includes it.
  const isStatedWithGst = plan.includesGst && taxLines(quote).length > 0;
  const couponSize =
    coupon && describeCouponSize(coupon) + (isStatedWithGst && coupon.amount ? ' with GST' : '');
  const rows: [string, string | undefined][] = [
    [isStatedWithGst ? t('Price before GST') : t('Price'), money(quote.price)],
    [t('Credit for {names}', { names: upgrade?.names.join(', ') }), off(discounts.upgrade)],
    [t('Discount ({code}, {size})', { code: coupon?.code, size: couponSize }), off(discounts.coupon)],
    [t('Discount at payment'), off(discounts.atPayment)],
    ...taxLines(quote).map(({ label, amount }): [string, string] => [label, money(amount)]),
  ];
  return <Facts label={t('Bill')} rows={rows} total={money(quote.total)} />;
}
