import { Alert, Anchor } from '@mantine/core';
import { IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { formatMoney } from '#shared/commerce/money';
import { resultPath } from '#shared/commerce/orders/checkout';
import { t } from '#shared/text/messages';
import { useLastTransaction } from './queries';

/** Warns someone who has just paid, or may have, against paying twice. */
export function LastTransaction() {
  const order = useLastTransaction().data?.order;
  if (!order || order.returned?.whole) return null;
  const amount = formatMoney(order.quote.total);
  if (order.status === 'failed') {
    return (
      <Alert color="blue" icon={<IconInfoCircle aria-hidden />}>
        {t('Your last payment of {amount} did not go through: {reason}', {
          amount,
          reason: t(order.reason ?? 'Payment failed'),
        })}
      </Alert>
    );
  }
  const isPaid = order.status === 'paid';
  return (
    <Alert color="orange" icon={<IconAlertTriangle aria-hidden />}>
      {t(
        isPaid
          ? 'Your last payment of {amount} was successful. Please verify before continuing.'
          : 'Your last payment of {amount} is still pending. Please verify before continuing.',
        { amount },
      )}{' '}
      <Anchor
        component={Link}
        to={isPaid ? `/purchases?order=${order.id}` : resultPath(order.id)}
        inherit
        c="inherit"
        underline="always"
      >
        {t('See that order')}
      </Anchor>
    </Alert>
  );
}
