import { Button, Divider, Paper, SimpleGrid, Skeleton, Stack, Title } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Pricing } from '#shared/commerce/orders/api';
import { msg, t } from '#shared/text/messages';
import { isProduct, type Purchase, stepPath, storePathOf } from '@/features/commerce/products/purchase';
import { hasCode, messageOf } from '@/lib/api-error';
import { useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { Redirect } from '@/ui/redirect';
import { Bill, PlanSummary } from '../bill';
import { CouponField } from './coupon-field';
import { GstinField } from './gstin-field';
import { LastTransaction } from './last-transaction';
import { PaymentMethods } from './methods';
import { findRefusal, Refusal, RenewalNote } from './product-notes';
import { type Basket, usePriceCheck, useQuote } from './queries';
import type { PaymentMethod } from './razorpay';
import { CheckoutStep } from './step';
import { storeBasket, readStoredBasket } from './stored-basket';
import { usePay } from './use-pay';

function Payment({ purchase }: { purchase: Purchase }) {
  const navigate = useNavigate();
  const userId = useUserId();
  const { applied } = useNavigationState<{ applied: Omit<Basket, 'planId'> }>();
  const [basket, setBasket] = useState<Basket>(() => ({
    ...(applied ?? readStoredBasket(userId, purchase.planId)),
    planId: purchase.planId,
  }));
  useEffect(() => storeBasket({ userId, basket }), [userId, basket]);
  const quote = useQuote(basket);
  const checkPrice = usePriceCheck();
  const payment = usePay();

  if (hasCode(quote.error, 'address_required')) return <Redirect to={stepPath('/address', purchase)} />;
  if (hasCode(quote.error, 'address_unprintable'))
    return <Redirect to={stepPath('/address', purchase)} state={{ problem: messageOf(quote.error) }} />;
  const refusal = isProduct(purchase.planId) && findRefusal(quote.error);
  if (refusal) return <Refusal {...refusal} purchase={purchase} />;
  if (['not_found', 'invalid_input', 'already_subscribed'].some((code) => hasCode(quote.error, code))) {
    return <Redirect to={storePathOf(purchase.planId)} />;
  }
  // A coupon from an earlier try may have run out since.
  if (basket.couponCode && ['coupon_expired', 'coupon_invalid'].some((code) => hasCode(quote.error, code))) {
    setBasket({ ...basket, couponCode: undefined });
  }

  async function change(changes: Partial<Basket>) {
    const changed = { ...basket, ...changes };
    const pricing = await checkPrice(changed);
    setBasket(changed);
    // A phone may reload the page while its owner is in another app, and an invoice cannot do without its GSTIN.
    void navigate(stepPath('/payment', purchase), { replace: true, state: { applied: changed } });
    payment.reset();
    return pricing;
  }

  function render(pricing: Pricing) {
    const { total } = pricing.quote;
    const pay = (method: PaymentMethod, inThisTab: boolean) =>
      payment.mutate(
        { basket, pricing, method, inThisTab, next: purchase.next },
        {
          onError: (error) => (hasCode(error, 'price_changed') || findRefusal(error)) && void quote.refetch(),
        },
      );
    return (
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" style={{ alignItems: 'start' }}>
        <Paper
          component="section"
          aria-label={t('Order summary')}
          withBorder
          radius="lg"
          p="md"
          inert={payment.isPending}
        >
          <Stack gap="sm">
            <PlanSummary plan={pricing.plan} />
            {pricing.plan.kind === 'courses' && <RenewalNote plan={pricing.plan} />}
            <Divider />
            <CouponField
              planId={purchase.planId}
              applied={pricing.coupon}
              onChange={(couponCode) => change({ couponCode })}
            />
            <GstinField applied={pricing.gstin} onChange={change} />
            <Bill {...pricing} />
          </Stack>
        </Paper>
        <Stack gap="sm">
          <Title order={2}>{total > 0 ? t('Pay with') : t('Nothing to pay')}</Title>
          <FormError error={payment.error} />
          {total > 0 ? (
            <PaymentMethods paying={payment.isPending ? payment.variables.method : undefined} onPay={pay} />
          ) : (
            <Button loading={payment.isPending} onClick={() => pay('upi', false)}>
              {t('Complete the order')}
            </Button>
          )}
        </Stack>
      </SimpleGrid>
    );
  }

  return (
    <>
      {payment.isIdle && <LastTransaction />}
      <Loaded query={quote} what={t('the order summary')} skeleton={<Skeleton h={360} />}>
        {render}
      </Loaded>
    </>
  );
}

export default function PaymentPage() {
  return (
    <CheckoutStep step={msg('Pay')}>
      {(purchase) => <Payment key={purchase.planId} purchase={purchase} />}
    </CheckoutStep>
  );
}
