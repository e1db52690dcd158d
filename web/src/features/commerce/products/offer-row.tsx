import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ProductOffer } from '#shared/commerce/products/api';
import { describeProduct } from '#shared/commerce/products/wording';
import { t } from '#shared/text/messages';
import { CourseTile } from '@/ui/artwork';
import { BuyButton } from './buy-button';
import { Price } from './price';
import { productPath } from './purchase';
import { useStanding } from './standing';
import classes from './offer.module.css';

interface Props {
  art: ReactNode;
  name: string;
  path: string;
  action: ReactNode;
  children: ReactNode;
}

/** One line of a list of things to buy, or that are held. */
export function OfferRow({ art, name, path, action, children }: Props) {
  return (
    <article className={classes.row} aria-label={name}>
      {art}
      <div className={classes.words}>
        <Anchor component={Link} to={path} c="inherit" fw={700}>
          {name}
        </Anchor>
        {children}
      </div>
      <div className={classes.action}>{action}</div>
    </article>
  );
}

export function ProductRow({
  product,
  next,
  isMain,
}: {
  product: ProductOffer;
  next: string;
  isMain?: boolean;
}) {
  const { name, courseIds, validity } = product;
  const { isUpgrade } = useStanding()(product);
  return (
    <OfferRow
      art={<CourseTile isBundle={courseIds.length > 1} size={44} />}
      name={name}
      path={productPath(product)}
      action={<BuyButton product={product} next={next} variant={isMain ? 'filled' : 'default'} />}
    >
      <Text size="sm" c="dimmed">
        {describeProduct(courseIds, validity)}
      </Text>
      <Price product={product} />
      {isUpgrade && (
        <Text size="sm" c="var(--color-done)">
          {t('You pay only the difference')}
        </Text>
      )}
    </OfferRow>
  );
}
