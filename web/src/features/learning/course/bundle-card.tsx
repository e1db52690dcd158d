import { Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { ProductOffer } from '#shared/commerce/products/api';
import { describeProduct } from '#shared/commerce/products/wording';
import { t } from '#shared/text/messages';
import { Price } from '@/features/commerce/products/price';
import { productPath } from '@/features/commerce/products/purchase';
import { Poster } from '@/ui/poster';
import { POSTER_WIDTHS } from '@/ui/poster-sizes';
import { Tag } from '@/ui/tag';
import classes from './cards.module.css';

export function BundleCard({ bundle, poster }: { bundle: ProductOffer; poster?: string }) {
  const { name, description, courseIds, validity } = bundle;
  return (
    <Link to={productPath(bundle)} className={classes.card}>
      <Poster src={poster} sizes={POSTER_WIDTHS.course}>
        <span className={classes.corner}>
          <Tag>{t('Bundle')}</Tag>
        </span>
      </Poster>
      <Title order={3}>{name}</Title>
      <Text size="sm" c="dimmed" lineClamp={2}>
        {description}
      </Text>
      <Text size="xs" fw={600} mt={2}>
        {describeProduct(courseIds, validity)}
      </Text>
      {bundle.seatsLeft === 0 ? (
        <Text size="sm" fw={600} c="dimmed">
          {t('Sold out')}
        </Text>
      ) : (
        <Price product={bundle} />
      )}
    </Link>
  );
}
