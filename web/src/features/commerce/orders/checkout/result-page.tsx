import { Button } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { IconCircleCheck, IconCircleX, IconClockPause, IconHourglass } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { formatMoney } from '#shared/commerce/money';
import type { OrderView } from '#shared/commerce/orders/api';
import { CHECKOUT_ENDINGS } from '#shared/commerce/orders/checkout';
import { describeEnd } from '#shared/commerce/products/validity';
import { safeRedirectPath } from '#shared/site-path';
import { msg, t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { productPath, stepPath, storePathOf } from '@/features/commerce/products/purchase';
import { isUnknownId } from '@/lib/api-error';
import { refetchTopic } from '@/lib/invalidations';
import { useNavigationState } from '@/lib/navigation';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { Waiting } from '@/ui/waiting';
import { useOrder } from './queries';
import { clearStoredBasket } from './stored-basket';
import { readStoredOrder, type ClientCheckoutResult } from './use-pay';

const COUNTDOWN_SECONDS = 3;
const PROCESSING_TIMEOUT = 20 * SECOND;

const Processing = () => (
  <Waiting title={t('Processing your payment')} text={t('This usually takes a few seconds.')} />
);

const PurchasesLink = () => (
  <Button component={Link} to="/purchases" variant="default">
    {t('See your purchases')}
  </Button>
);

function Success({ order: { id, plan, quote, validity } }: { order: OrderView }) {
  const [secondsLeft, setSecondsLeft] = useState(COUNTDOWN_SECONDS);
  const { next } = readStoredOrder(id);
  const onward =
    plan.kind === 'courses'
      ? { to: safeRedirectPath(next ?? productPath(plan)) }
      : { to: safeRedirectPath(next ?? '/home'), state: { intent: 'planActivated', plan } };

  useEffect(() => {
    clearStoredBasket();
    void refetchTopic();
    const timer = setInterval(() => setSecondsLeft((seconds) => seconds - 1), SECOND);
    return () => clearInterval(timer);
  }, []);

  if (secondsLeft <= 0) return <Redirect {...onward} />;
  const text = t(
    plan.kind === 'courses'
      ? '{name} is yours for {amount}, {end}. Redirecting in {seconds} s.'
      : '{name} is yours for {amount}. Redirecting in {seconds} s.',
    {
      name: plan.name,
      amount: formatMoney(quote.total),
      end: describeEnd(validity?.until ?? FOR_LIFE),
      seconds: secondsLeft,
    },
  );
  return (
    <Message icon={IconCircleCheck} tone="teal" level={1} title={t('Payment successful')} text={text}>
      <Button component={Link} replace {...onward}>
        {t('Continue')}
      </Button>
    </Message>
  );
}

function Failure({ order: { id, plan, coupon, gstin }, reason }: { order: OrderView; reason: string }) {
  const { next, legalName } = readStoredOrder(id);
  return (
    <Message icon={IconCircleX} level={1} title={t('Payment not completed')} text={t(reason)}>
      <Button
        component={Link}
        replace
        to={stepPath('/payment', { planId: plan.id, next })}
        state={{ applied: { couponCode: coupon?.code, gstin, legalName } }}
      >
        {t('Retry')}
      </Button>
      <Button
        component={Link}
        replace
        to={storePathOf(plan.id)}
        state={{ refuel: true, next }}
        variant="default"
      >
        {plan.kind === 'courses' ? t('Go back') : t('Choose another plan')}
      </Button>
    </Message>
  );
}

function Pending() {
  const [overdue, setOverdue] = useState(false);
  useTimeout(() => setOverdue(true), PROCESSING_TIMEOUT, { autoInvoke: true });
  if (!overdue) return <Processing />;
  const text = t(
    'The bank has not confirmed it yet. Please do not pay again: if you were charged, we will add your purchase and tell you, even after you close this page.',
  );
  return (
    <Message
      icon={IconHourglass}
      tone="teal"
      level={1}
      title={t('Your payment is still pending')}
      text={text}
    >
      <PurchasesLink />
    </Message>
  );
}

function Outcome({ order }: { order: OrderView }) {
  const { paid, ending } = useNavigationState<ClientCheckoutResult>();
  if (order.returned) return <Redirect to={`/purchases?order=${order.id}`} />;
  if (order.status === 'paid') return <Success order={order} />;
  if (order.isVoid) return <Failure order={order} reason={order.reason ?? ''} />;
  if (order.status === 'parked') {
    return (
      <Message
        icon={IconClockPause}
        level={1}
        title={t('We are looking into your payment')}
        text={order.reason && t(order.reason)}
      >
        <PurchasesLink />
      </Message>
    );
  }
  // After a decline and then a success, the order still reads as failed until the server hears of the second.
  // With no payment known to either side, the student is offered a retry, which goes to this same order.
  const hasFailed = order.status !== 'pending' && !paid;
  return hasFailed ? (
    <Failure
      order={order}
      reason={
        order.reason ?? (ending ? CHECKOUT_ENDINGS[ending] : msg('No payment has reached us for this order.'))
      }
    />
  ) : (
    <Pending />
  );
}

function Result({ orderId }: { orderId: string }) {
  const query = useOrder(orderId);
  if (isUnknownId(query.error)) return <NotFound text={t('That order is not one of yours.')} />;
  return (
    <Page title={t('Payment')} width="narrow">
      <Loaded query={query} what={t('your order')} skeleton={<Processing />}>
        {(order) => <Outcome order={order} />}
      </Loaded>
    </Page>
  );
}

export default function ResultPage() {
  const orderId = useSearchParams()[0].get('order');
  return orderId ? <Result orderId={orderId} /> : <Redirect to="/purchases" />;
}
