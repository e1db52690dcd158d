import { Alert, Button, NavLink, SimpleGrid, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconArrowLeft, IconReceipt } from '@tabler/icons-react';
import { Link, useSearchParams } from 'react-router-dom';
import { formatMoney } from '#shared/commerce/money';
import type { OrderView } from '#shared/commerce/orders/api';
import { t } from '#shared/text/messages';
import { PlanArt } from '@/features/commerce/plans/plan-art';
import { isUnknownId } from '@/lib/api-error';
import { formatDate } from '@/lib/format';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { ShowMore } from '@/ui/show-more';
import { useOrder } from '../checkout/queries';
import { useOrders } from '../queries';
import { returnedName } from '../returned';
import { OrderDetails } from './order-details';

function OrderRow({ order, selected }: { order: OrderView; selected: boolean }) {
  const { id, plan, quote, status, paidAt, createdAt, returned, isVoid } = order;
  const parked = isVoid ? t('Test payment, nothing bought') : t('Under review');
  const standing = returned ? returnedName(returned) : status === 'parked' && parked;
  return (
    <NavLink
      component={Link}
      to={`/purchases?order=${id}`}
      active={selected}
      aria-current={selected}
      color="gray"
      bdrs="md"
      leftSection={<PlanArt plan={plan} size={40} />}
      label={<strong>{plan.name}</strong>}
      description={formatDate(paidAt ?? createdAt) + (standing ? ` · ${standing}` : '')}
      rightSection={<Text fw={600}>{formatMoney(quote.total)}</Text>}
    />
  );
}

/** An order that is not on the pages loaded so far. */
function UnlistedOrder({ id }: { id: string }) {
  const query = useOrder(id);
  const notFound = <Alert color="orange">{t('That order is not among your purchases.')}</Alert>;
  if (isUnknownId(query.error)) return notFound;
  return (
    <Loaded query={query} what={t('that order')} skeleton={<Skeleton h={240} />}>
      {(order) => (['paid', 'parked'].includes(order.status) ? <OrderDetails order={order} /> : notFound)}
    </Loaded>
  );
}

const NoPurchases = () => (
  <Message
    icon={IconReceipt}
    tone="teal"
    title={t('No purchases yet')}
    text={t('Your orders and their invoices will be kept here.')}
  >
    <Button component={Link} to={site.features.fuel ? '/fuel' : '/'}>
      {site.features.fuel ? t('See the {fuel} plans', { fuel: site.brand.words.fuel }) : t('See the courses')}
    </Button>
  </Message>
);

export default function PurchasesPage() {
  const query = useOrders();
  const askedFor = useSearchParams()[0].get('order');
  const sideBySide = useMediaQuery('(min-width: 700px)', undefined, { getInitialValueInEffect: false });

  function render(orders: OrderView[]) {
    if (orders.length === 0) return <NoPurchases />;
    const selectedId = askedFor || (sideBySide ? orders[0]?.id : undefined);
    const selected = orders.find(({ id }) => id === selectedId);
    return (
      <SimpleGrid cols={sideBySide ? 2 : 1} style={{ alignItems: 'start' }}>
        {selectedId && !sideBySide ? (
          <Button
            component={Link}
            to="/purchases"
            variant="default"
            w="fit-content"
            leftSection={<IconArrowLeft size={18} aria-hidden />}
          >
            {t('Back')}
          </Button>
        ) : (
          <Stack component="nav" aria-label={t('Orders')} gap={4}>
            {orders.map((order) => (
              <OrderRow key={order.id} order={order} selected={order === selected} />
            ))}
            <ShowMore query={query} />
          </Stack>
        )}
        {selected && <OrderDetails key={selected.id} order={selected} />}
        {selectedId && !selected && <UnlistedOrder id={selectedId} />}
      </SimpleGrid>
    );
  }

  return (
    <Page title={t('Purchases')} width="medium">
      <Title mb="md">{t('Purchases')}</Title>
      <Loaded query={query} what={t('your purchases')} skeleton={<Skeleton h={240} />}>
        {render}
      </Loaded>
    </Page>
  );
}
