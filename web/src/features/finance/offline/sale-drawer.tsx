import { Button, Group, Skeleton, Stack } from '@mantine/core';
import { Link } from 'react-router-dom';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { describeEnd } from '#shared/commerce/products/validity';
import type { OfflineSale } from '#shared/finance/offline-sales-api';
import { longIstDate } from '#shared/time';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { Facts } from '@/ui/facts';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { ActionForm, type ActionProps, Actions } from '../action-form';
import { money } from '../format';
import { useDocumentDownload, useOfflineSale } from '../queries';
import { METHODS } from './labels';
import { Seats } from './seats';

function CancelForm({ id, ...form }: ActionProps & { id: string }) {
  async function act(reason: string) {
    await staffApi.offlineSales.cancelSale({ id, reason });
    return 'The sale is cancelled.';
  }
  const text =
    'A credit note is issued for all of it, and every seat is withdrawn. Return the money yourself: none moves here.';
  return <ActionForm yes="Issue the credit note" text={text} act={act} {...form} />;
}

function Documents({ id, invoice, creditNotes = [] }: OfflineSale) {
  const filters = useFilters();
  const pdf = useDocumentDownload();
  const numbers = [invoice, ...creditNotes].flatMap((document) => document?.number ?? []);
  return (
    <>
      <Group gap="xs">
        {numbers.map((number) => (
          <Button
            key={number}
            variant="default"
            loading={pdf.isPending && pdf.variables === number}
            onClick={() => pdf.mutate(number)}
          >
            {number} (PDF)
          </Button>
        ))}
        <Button variant="subtle" component={Link} to={filters.linkTo({ sale: '', timeline: id })}>
          Timeline
        </Button>
      </Group>
      <FormError error={pdf.error} />
    </>
  );
}

function SaleFacts({ buyerName, gstin, plan, validity, quote, offline, invoice, returned }: OfflineSale) {
  return (
    <Facts
      label="Sale"
      rows={[
        ['Status', returned && 'Cancelled'],
        ['Buyer', buyerName],
        ['GSTIN', gstin],
        ['Product', `${plan.name}, ${describeEnd(validity?.until ?? FOR_LIFE)}`],
        ['Total', money(quote.total)],
        [METHODS[offline.method], `${offline.reference}, ${longIstDate(offline.receivedAt)}`],
        ['Invoice', !invoice?.number && 'Being prepared'],
      ]}
    />
  );
}

export function SaleDrawer({ id, onClose }: { id: string; onClose: () => void }) {
  return (
    <DetailDrawer title="Offline sale" onClose={onClose}>
      <Loaded query={useOfflineSale(id)} what="the sale" skeleton={<Skeleton h={320} />}>
        {(sale) => (
          <Stack>
            <SaleFacts {...sale} />
            <Documents {...sale} />
            {!sale.returned && (
              <>
                <Actions
                  choices={[
                    { label: 'Cancel the sale', form: (close) => <CancelForm id={id} onClose={close} /> },
                  ]}
                />
                <Seats id={id} seats={sale.seats} />
              </>
            )}
          </Stack>
        )}
      </Loaded>
    </DetailDrawer>
  );
}
