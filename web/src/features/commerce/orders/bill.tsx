import { Group, Text } from '@mantine/core';
import { formatMoney } from '#shared/commerce/money';
import type { Pricing } from '#shared/commerce/orders/api';
import { splitDiscount, taxLines } from '#shared/commerce/orders/quote';
import { pluralize } from '#shared/pluralize';
import { PlanArt } from '@/features/commerce/plans/plan-art';
import { Facts } from '@/ui/facts';

export function PlanSummary({ plan }: Pick<Pricing, 'plan'>) {
  const contents = {
    fuel: `${pluralize(plan.months ?? 0, 'month')} of Fuel`,
    coins: `Pack of ${pluralize(plan.coins ?? 0, 'coin')}`,
  };
  return (
    <Group component="span" gap="sm" wrap="nowrap">
      <PlanArt planId={plan.id} size={44} />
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
export function Bill({ quote, coupon }: Pick<Pricing, 'quote' | 'coupon'>) {
  const discounts = splitDiscount(quote, coupon?.percent);
  const off = (discount: number) => (discount > 0 ? money(-discount) : undefined);
  const rows: [string, string | undefined][] = [
    ['Price', money(quote.price)],
    [`Discount (${coupon?.code}, ${coupon?.percent}%)`, off(discounts.coupon)],
    ['Discount at payment', off(discounts.atPayment)],
    ...taxLines(quote).map(({ label, amount }): [string, string] => [label, money(amount)]),
  ];
  return <Facts label="Bill" rows={rows} total={money(quote.total)} />;
}
