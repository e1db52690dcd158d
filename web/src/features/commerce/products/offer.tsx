import { Stack } from '@mantine/core';
import {
  type Icon,
  IconArmchair,
  IconCalendarTime,
  IconCircleCheckFilled,
  IconHourglass,
  IconLockOpen,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ProductOffer } from '#shared/commerce/products/api';
import { lastDayOf } from '#shared/commerce/products/validity';
import { describeTerm } from '#shared/commerce/products/wording';
import { t } from '#shared/text/messages';
import { BuyButton } from './buy-button';
import { Price } from './price';
import { useStanding } from './standing';
import classes from './offer.module.css';

export const HeldNote = ({ children }: { children: ReactNode }) => (
  <div className={classes.held}>
    <IconCircleCheckFilled size={18} aria-hidden />
    <span>{children}</span>
  </div>
);

interface Props {
  product: ProductOffer;
  /** What it opens, in words. */
  contents: string;
  /** False for someone who can open it already. */
  isMain: boolean;
}

/** A product's price, terms and button, on its own page. */
export function Offer({ product, contents, isMain }: Props) {
  const { validity, seatsLeft, saleUntil } = product;
  const { isRenewal, heldUntil, addsNothing, isUpgrade } = useStanding()(product);
  if (addsNothing) return null;
  const terms: [Icon, string | false][] = [
    [IconLockOpen, !heldUntil && contents],
    [IconCalendarTime, t(heldUntil ? 'Renew {term}' : 'Access {term}', { term: describeTerm(validity) })],
    [
      IconArmchair,
      !!seatsLeft &&
        !isRenewal &&
        t('{count, plural, one {# seat} other {# seats}} left', { count: seatsLeft }),
    ],
    [IconHourglass, !!saleUntil && t('On sale until {date}', { date: lastDayOf(saleUntil) })],
    [IconCircleCheckFilled, isUpgrade && t('What is left of your own courses comes off the price')],
  ];
  return (
    <Stack gap="sm">
      <Price product={product} isLarge={isMain} />
      <ul className={classes.terms} aria-label={t('What you get')}>
        {terms.map(
          ([Symbol, term]) =>
            term && (
              <li key={term}>
                <Symbol size={18} aria-hidden /> {term}
              </li>
            ),
        )}
      </ul>
      <BuyButton product={product} variant={isMain ? 'filled' : 'default'} />
    </Stack>
  );
}
