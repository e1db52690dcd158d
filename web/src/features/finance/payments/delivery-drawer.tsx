import { Button, Code, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { Link } from 'react-router-dom';
import type { DeliveryView } from '#shared/finance/payments-api';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { Facts } from '@/ui/facts';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { exactTimeOf } from '../format';
import { useAction, useDelivery } from '../queries';
import { VERDICTS } from './labels';

function Details({ delivery }: { delivery: DeliveryView & { body: string } }) {
  const {
    id,
    receivedAt,
    event,
    eventId,
    verdict,
    outcome,
    error,
    paymentId,
    gatewayOrderId,
    replayed,
    body,
  } = delivery;
  const filters = useFilters();
  const replay = useAction(staffApi.financePayments.replayDelivery);
  return (
    <Stack className="breakable">
      <Facts
        label="Delivery"
        rows={[
          ['Received', exactTimeOf(receivedAt)],
          ['Event', event],
          ['Event id', eventId],
          ['Signature', VERDICTS[verdict]],
          ['Outcome', upperFirst(outcome)],
          ['Error', error],
          ['Payment', paymentId],
          ['Order id', gatewayOrderId],
          ['Replayed', replayed && `${exactTimeOf(replayed.at)}: ${replayed.outcome}`],
        ]}
      />
      <FormError error={replay.error} />
      {outcome !== 'rejected' && (
        <>
          <Group gap="xs">
            <Button variant="default" loading={replay.isPending} onClick={() => replay.mutate({ id })}>
              Replay
            </Button>
            {paymentId && outcome !== 'ignored' && outcome !== 'failed' && (
              <Button
                variant="default"
                component={Link}
                to={filters.linkTo({ delivery: '', timeline: paymentId })}
              >
                See the timeline
              </Button>
            )}
          </Group>
          <Text size="xs" c="dimmed">
            A replay is safe: what has been applied is never applied twice.
          </Text>
        </>
      )}
      <Title order={3}>{outcome === 'rejected' ? 'Start of the raw body' : 'Raw body'}</Title>
      <Code block style={{ whiteSpace: 'pre-wrap', wordBreak: 'break-all' }}>
        {body}
      </Code>
    </Stack>
  );
}

export function DeliveryDrawer({ id, onClose }: { id: string; onClose: () => void }) {
  return (
    <DetailDrawer title="Webhook delivery" onClose={onClose}>
      <Loaded query={useDelivery(id)} what="the delivery" skeleton={<Skeleton h={320} />}>
        {(delivery) => <Details delivery={delivery} />}
      </Loaded>
    </DetailDrawer>
  );
}
