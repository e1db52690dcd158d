import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconDiscount, IconRosetteDiscountCheck } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { AppliedCoupon } from '#shared/commerce/coupons/api';
import { formatMoney } from '#shared/commerce/money';
import type { Pricing } from '#shared/commerce/orders/api';
import { COUPON_INVALID, normalizeCouponCode } from '#shared/commerce/orders/checkout';
import { describeCouponSize, splitDiscount } from '#shared/commerce/orders/quote';
import { t } from '#shared/text/messages';
import { ApiError, messageOf } from '@/lib/api-error';
import { Dialog } from '@/ui/dialog';
import { Message } from '@/ui/message';
import { AppliedCode } from './applied';
import { useCoupons } from './queries';

interface Props {
  planId: string;
  applied?: AppliedCoupon;
  onChange: (code: string | undefined) => Promise<Pricing>;
}

function AppliedDialog({ pricing, onClose }: { pricing: Pricing; onClose: () => void }) {
  const { plan, coupon } = pricing;
  // The bill's discount is without GST, and would understate what comes off a price that includes it.
  const saved =
    plan.includesGst && coupon ? describeCouponSize(coupon) : formatMoney(splitDiscount(pricing).coupon);
  return (
    <Dialog title={t('Coupon applied')} size="22rem" onClose={onClose}>
      <Message
        icon={IconRosetteDiscountCheck}
        tone="teal"
        level={3}
        title={t('You save {amount}', { amount: saved })}
        text={coupon?.description}
      />
      <Button fullWidth data-autofocus onClick={onClose}>
        {t('Continue')}
      </Button>
    </Dialog>
  );
}

export function CouponField({ planId, applied, onChange }: Props) {
  const [typed, setTyped] = useState('');
  const advertised = useCoupons(planId).data?.coupons ?? [];
  const check = useMutation({
    mutationFn: (code: string) =>
      code ? onChange(code) : Promise.reject(new ApiError(400, 'coupon_invalid', COUPON_INVALID)),
  });

  if (applied) {
    const message = t('Congratulations! You will get {size} discount with this code', {
      size: describeCouponSize(applied),
    });
    return (
      <>
        <AppliedCode value={applied.code} message={message} onRemove={() => onChange(undefined)} />
        {check.data && <AppliedDialog pricing={check.data} onClose={check.reset} />}
      </>
    );
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        check.mutate(normalizeCouponCode(typed));
      }}
    >
      <Stack gap="xs">
        <Group gap="xs" align="start" wrap="nowrap">
          <TextInput
            aria-label={t('Coupon code')}
            placeholder={t('Coupon code')}
            autoCapitalize="characters"
            autoComplete="off"
            flex={1}
            value={typed}
            error={check.error && messageOf(check.error)}
            onChange={(event) => {
              setTyped(event.currentTarget.value);
              if (check.isError) check.reset();
            }}
          />
          <Button type="submit" variant="default" loading={check.isPending}>
            {t('Apply')}
          </Button>
        </Group>
        {advertised.map(({ code, ...size }) => (
          <Button
            key={code}
            variant="light"
            color="teal"
            justify="start"
            px="sm"
            leftSection={<IconDiscount size={20} aria-hidden />}
            onClick={() => check.mutate(code)}
          >
            <Text span inherit truncate>
              {t('Use {code} for {size} off', { code, size: describeCouponSize(size) })}
            </Text>
          </Button>
        ))}
      </Stack>
    </form>
  );
}
