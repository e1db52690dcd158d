import { Alert, Skeleton, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { CSSProperties, ReactNode } from 'react';
import { formatMoney } from '#shared/commerce/money';
import { TESTERS_ONLY } from '#shared/commerce/orders/checkout';
import { describeGst } from '#shared/commerce/products/wording';
import { SALES_PAUSED } from '#shared/discovery/site/rules';
import { t } from '#shared/text/messages';
import { useChoosePlan } from '@/features/commerce/products/purchase';
import { useSiteStatus } from '@/features/discovery/site/queries';
import { config } from '@/lib/config';
import { Loaded } from '@/ui/loaded';
import { Tag } from '@/ui/tag';
import { isGstMixed, priceNote } from './price-note';
import { useCheckoutAccess } from './queries';
import classes from './offers.module.css';

interface Offer {
  id: string;
  price: number;
  includesGst?: boolean;
  saved: number;
  popular: boolean;
}

interface CardContent {
  art: ReactNode;
  title: string;
  subtitle: string;
  rate?: string;
}

interface CardProps {
  offer: Offer;
  face: CardContent;
  isOpen: boolean;
  /** Where only some prices include GST. A saving would then compare unlike prices, and is left out. */
  showsGst: boolean;
}

function OfferCard({ offer, face, isOpen, showsGst }: CardProps) {
  const choose = useChoosePlan();
  return (
    <button
      type="button"
      className={classes.offer}
      data-popular={offer.popular}
      disabled={!isOpen}
      onClick={() => choose(offer.id)}
    >
      {offer.popular && (
        <span className={classes.ribbon}>
          <Tag tone="primary">{t('Most Popular')}</Tag>
        </span>
      )}
      {face.art}
      <span className={classes.name}>
        <strong>{face.title}</strong> <small>{face.subtitle}</small>
      </span>
      <span className={classes.price}>
        <strong>{formatMoney(offer.price)}</strong> <small>{face.rate}</small>
        {showsGst && <small>{describeGst(offer.includesGst)}</small>}
        {offer.saved > 1 && !showsGst && (
          <small className={classes.saved}>{t('Save {amount}', { amount: formatMoney(offer.saved) })}</small>
        )}
      </span>
      <span className={classes.choose} aria-hidden>
        {t('Choose')}
      </span>
    </button>
  );
}

/** At most four to a row, in rows as even as they can be. */
const columnsFor = (count: number) => Math.ceil(count / Math.ceil(count / 4)) || 1;

const SKELETON = (
  <div className={classes.offers}>
    {[1, 2, 3, 4].map((key) => (
      <Skeleton key={key} className={classes.blank} />
    ))}
  </div>
);

interface Props<Plan> {
  query: UseQueryResult<{ plans: Plan[] }>;
  faceOf: (plan: Plan) => CardContent;
}

/** Plans on sale: cards, or a list on the narrowest screens. */
export function Offers<Plan extends Offer>({ query, faceOf }: Props<Plan>) {
  const isPaused = useSiteStatus().data?.salesPaused;
  const isRefused = useCheckoutAccess().data?.allowed === false;
  const isOpen = !!config.payments && !isPaused && !isRefused;
  const notOnSale = isOpen ? t('No plan is on sale here.') : t('Nothing can be bought right now.');
  const whyClosed = isRefused ? TESTERS_ONLY : notOnSale;
  return (
    <div>
      <Loaded query={query} what={t('the plans')} skeleton={SKELETON}>
        {({ plans }) => (
          <>
            {(!isOpen || plans.length === 0) && (
              <Alert color="gray" mb="md">
                {t(isPaused ? SALES_PAUSED : whyClosed)} {t('Free lectures and notes are open to everyone.')}
              </Alert>
            )}
            <div
              className={classes.offers}
              style={{ '--fitting': columnsFor(plans.length) } as CSSProperties}
            >
              {plans.map((plan) => (
                <OfferCard
                  key={plan.id}
                  offer={plan}
                  face={faceOf(plan)}
                  isOpen={isOpen}
                  showsGst={isGstMixed(plans)}
                />
              ))}
            </div>
          </>
        )}
      </Loaded>
      <Text size="xs" c="dimmed" ta="center" mt="sm">
        {priceNote(query.data?.plans ?? [])}
      </Text>
    </div>
  );
}
