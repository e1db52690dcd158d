import { Text, VisuallyHidden } from '@mantine/core';
import { formatMoney } from '#shared/commerce/money';
import type { ProductOffer } from '#shared/commerce/products/api';
import { describeGst } from '#shared/commerce/products/wording';
import { t } from '#shared/text/messages';
import { useHoldsCourse } from '@/lib/access';
import { config } from '@/lib/config';
import { useProducts } from '@/lib/products';
import classes from './price.module.css';

export function Price({ product, isLarge }: { product: ProductOffer; isLarge?: boolean }) {
  const { price, listPrice, includesGst } = product;
  return (
    <span className={classes.price} data-large={isLarge}>
      <strong>{formatMoney(price)}</strong>{' '}
      {listPrice && (
        <s>
          <VisuallyHidden>{t('instead of')} </VisuallyHidden>
          {formatMoney(listPrice)}
        </s>
      )}{' '}
      {!config.payments?.withoutGst && <small>{describeGst(includesGst)}</small>}
    </span>
  );
}

/** The last line of a course's card, if the course is on sale or held. */
export function CardPrice({ courseId }: { courseId: string }) {
  const product = useProducts().data?.find(({ id }) => id === courseId);
  const isHeld = useHoldsCourse(courseId);
  if (product && !isHeld && product.seatsLeft !== 0) return <Price product={product} />;
  return (
    (isHeld || product) && (
      <Text size="sm" fw={600} c={isHeld ? 'var(--color-done)' : 'dimmed'}>
        {isHeld ? t('You have this course') : t('Sold out')}
      </Text>
    )
  );
}
