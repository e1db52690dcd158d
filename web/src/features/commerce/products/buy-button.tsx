import { Button, type ButtonProps } from '@mantine/core';
import type { ProductOffer } from '#shared/commerce/products/api';
import { t } from '#shared/text/messages';
import { useSiteStatus } from '@/features/discovery/site/queries';
import { config } from '@/lib/config';
import { productPath, useChoosePlan } from './purchase';
import { useStanding } from './standing';

interface Props extends ButtonProps {
  product: ProductOffer;
  /** Where to go once it is paid for. By default, its own page. */
  next?: string;
}

/** Absent where buying would open nothing for longer. */
export function BuyButton({ product, next = productPath(product), ...button }: Props) {
  const choose = useChoosePlan();
  const isPaused = useSiteStatus().data?.salesPaused;
  const { isRenewal, isUpgrade, isSoldOut, addsNothing } = useStanding()(product);
  if (addsNothing) return null;
  const refusal = isSoldOut ? t('Sold out') : (isPaused || !config.payments) && t('Sales paused');
  const label = refusal || (isRenewal ? t('Renew') : isUpgrade ? t('Move up') : t('Buy'));
  return (
    <Button
      aria-label={`${label}: ${product.name}`}
      disabled={!!refusal}
      onClick={() => choose(product.id, next)}
      {...button}
    >
      {label}
    </Button>
  );
}
