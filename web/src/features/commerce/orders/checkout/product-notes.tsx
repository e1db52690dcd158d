import { Button, Text } from '@mantine/core';
import { IconArmchairOff, IconCircleCheck, IconTagOff } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { Pricing } from '#shared/commerce/orders/api';
import { describeEnd, isRenewable } from '#shared/commerce/products/validity';
import { msg, t } from '#shared/text/messages';
import { type Purchase, storePathOf } from '@/features/commerce/products/purchase';
import { useHoldings } from '@/features/commerce/products/queries';
import { hasCode } from '@/lib/api-error';
import { serverTime } from '@/lib/config';
import { Message } from '@/ui/message';

const REFUSALS = [
  {
    code: 'already_held',
    icon: IconCircleCheck,
    title: msg('You already have this'),
    text: msg('There is nothing to pay.'),
  },
  {
    code: 'sold_out',
    icon: IconArmchairOff,
    title: msg('Sold out'),
    text: msg('All of its seats are taken. One may come free if a checkout is left unpaid.'),
  },
  { code: 'not_found', icon: IconTagOff, title: msg('Not on sale'), text: msg('It cannot be bought now.') },
];

export const findRefusal = (error: unknown) => REFUSALS.find(({ code }) => hasCode(error, code));

/** Why a course or a bundle cannot be bought. */
export function Refusal({ code, purchase, ...message }: (typeof REFUSALS)[number] & { purchase: Purchase }) {
  const isHeld = code === 'already_held';
  return (
    <Message
      tone={isHeld ? 'teal' : 'red'}
      icon={message.icon}
      title={t(message.title)}
      text={t(message.text)}
    >
      <Button component={Link} to={purchase.next ?? storePathOf(purchase.planId)} replace>
        {isHeld ? t('Open it') : t('Go back')}
      </Button>
    </Message>
  );
}

/** Someone who pressed Buy as a visitor may turn out to hold the product. */
export function RenewalNote({ plan: { id, validity } }: Pick<Pricing, 'plan'>) {
  const held = useHoldings().data?.find(({ productId, until }) => productId === id && until > serverTime());
  return (
    held && (
      <Text size="sm">
        {t('You have it {end}.', { end: describeEnd(held.until) })}
        {validity && isRenewable(validity) && ` ${t('The new time starts after that, so you lose no day.')}`}
      </Text>
    )
  );
}
