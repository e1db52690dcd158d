import { Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import type { Fuel } from '#shared/commerce/fuel/rules';
import { formatMoney } from '#shared/commerce/money';
import type { OrderView } from '#shared/commerce/orders/api';
import { returnedName } from '@/features/commerce/orders/returned';
import { serverTime } from '@/lib/config';
import { formatDateTime, formatDate } from '@/lib/format';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { Tag } from '@/ui/tag';
import { usePurchases } from './queries';

const STATUSES = {
  created: ['Not paid', 'dark'],
  pending: ['Pending', 'dark'],
  failed: ['Failed', 'red'],
  paid: ['Paid', 'teal'],
  parked: ['Under review', 'red'],
} as const;

const describeFuel = ({ plan, name, expiresAt }: Fuel) =>
  `${name ?? upperFirst(plan)}, ${expiresAt > serverTime() ? 'until' : 'ended on'} ${formatDate(expiresAt)}`;

function Order({ order }: { order: OrderView }) {
  const { id, plan, quote, status, reason, createdAt, paymentId, invoice, returned } = order;
  const [label, tone] = returned ? ([returnedName(returned), 'dark'] as const) : STATUSES[status];
  return (
    <div>
      <Group justify="space-between" gap="xs">
        <Text size="sm" fw={600}>
          {plan.name} · {formatMoney(quote.total)}
        </Text>
        <Tag tone={tone}>{label}</Tag>
      </Group>
      {[formatDateTime(createdAt), id, paymentId, invoice?.number, reason].filter(Boolean).map((line) => (
        <Text key={line} size="xs" c="dimmed">
          {line}
        </Text>
      ))}
    </div>
  );
}

export function Purchases({ userId }: { userId: string }) {
  return (
    <Loaded query={usePurchases(userId)} what="the orders" skeleton={<Skeleton h={160} />}>
      {({ fuel, orders }) => (
        <Stack gap="sm">
          <div>
            <Title order={3}>{site.brand.words.fuel}</Title>
            <Text size="sm">{fuel ? describeFuel(fuel) : `Has never had ${site.brand.words.fuel}.`}</Text>
          </div>
          <Title order={3}>Latest orders</Title>
          {orders.length === 0 && <Text size="sm">Has not ordered anything.</Text>}
          {orders.map((order) => (
            <Order key={order.id} order={order} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
