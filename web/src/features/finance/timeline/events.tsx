import { Anchor, Loader, Text, Timeline as Steps } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { Timeline } from '#shared/finance/payments-api';
import { useFilters } from '@/lib/use-filters';
import { FormError } from '@/ui/form-error';
import { exactTimeOf } from '../format';
import { useDocumentDownload } from '../queries';

const REVERSAL_EVENTS = new Set(['refund', 'dispute', 'withdrawal', 'creditNote']);

export function Events({ events }: Pick<Timeline, 'events'>) {
  const filters = useFilters();
  const pdf = useDocumentDownload();
  const link = { size: 'sm', fw: 600, ta: 'left', underline: 'always', c: 'inherit' } as const;

  function titleOf({ title, deliveryId, document }: Timeline['events'][number]) {
    if (deliveryId)
      return (
        <Anchor component={Link} to={filters.linkTo({ delivery: deliveryId })} {...link}>
          {title}
        </Anchor>
      );
    if (document)
      return (
        <Anchor
          component="button"
          type="button"
          disabled={pdf.isPending}
          onClick={() => pdf.mutate(document)}
          {...link}
        >
          {title} (PDF) {pdf.isPending && pdf.variables === document && <Loader size={12} aria-hidden />}
        </Anchor>
      );
    return (
      <Text size="sm" fw={600}>
        {title}
      </Text>
    );
  }

  return (
    <section aria-label="Timeline">
      <FormError error={pdf.error} />
      <Steps active={events.length} bulletSize={12} lineWidth={2} color="teal" mt="xs">
        {events.map((event) => (
          <Steps.Item
            key={[event.at, event.title, event.detail, event.deliveryId].join()}
            color={REVERSAL_EVENTS.has(event.kind) ? 'red' : undefined}
            mt={0}
            pb={event === events.at(-1) ? 0 : 'sm'}
          >
            <div className="breakable" style={{ position: 'relative', top: -5 }}>
              {titleOf(event)}
              <Text size="xs" c="dimmed">
                {[exactTimeOf(event.at), event.detail].filter(Boolean).join(' · ')}
              </Text>
            </div>
          </Steps.Item>
        ))}
      </Steps>
    </section>
  );
}
