import { Group, Stack } from '@mantine/core';
import { IconTicket } from '@tabler/icons-react';
import type { CouponWithUses } from '#shared/commerce/plans/staff-api';
import { istDay, longIstDate } from '#shared/time';
import { api } from '@/lib/api';
import { serverTime } from '@/lib/config';
import { formatCount } from '@/lib/format';
import { saveAndRefetch } from '@/lib/staff-queries';
import { useFilters } from '@/lib/use-filters';
import { type Column, DataTable } from '@/ui/staff/data-table';
import type { Field } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { FormButton } from '@/ui/staff/forms/form-button';
import { PagedList } from '@/ui/staff/paged-list';
import { SearchFilter } from '@/ui/staff/search-filter';
import { Tag } from '@/ui/tag';
import { useCoupons, usePriceList } from './queries';

type Edited = Omit<CouponWithUses, 'expiresAt'> & { expiresAt: string };

const EMPTY = {
  icon: IconTicket,
  title: 'No coupons',
  text: 'A coupon takes a share off the price, before GST.',
};

function status({ expiresAt, advertised }: CouponWithUses) {
  if (expiresAt <= serverTime()) return <Tag tone="dark">Expired</Tag>;
  return <Tag>{advertised ? 'Advertised' : 'Unlisted'}</Tag>;
}

const COLUMNS: Column<CouponWithUses>[] = [
  { title: 'Code', cell: ({ code }) => code },
  { title: 'Off', cell: ({ percent }) => `${percent}%`, numeric: true },
  { title: 'Uses', cell: ({ uses, isPartial }) => formatCount(uses) + (isPartial ? '+' : ''), numeric: true },
  { title: 'Students', cell: ({ students }) => formatCount(students), numeric: true, wideOnly: true },
  { title: 'Last day', cell: ({ expiresAt }) => longIstDate(expiresAt), wideOnly: true },
  { title: 'Status', cell: status },
];

const save = ({ expiresAt: lastDay, planIds, ...coupon }: Edited) =>
  saveAndRefetch(
    api.selling.putCoupon({
      ...coupon,
      expiresAt: Date.parse(`${lastDay}T23:59:59.999+05:30`),
      planIds: planIds?.length ? planIds : undefined,
    }),
  );

export function Coupons() {
  const filters = useFilters();
  const q = filters.get('q');
  const query = useCoupons(q);
  const plans = usePriceList().data?.plans ?? [];
  const open = query.data?.find(({ code }) => code === filters.get('coupon'));
  const fields: Field[] = [
    { name: 'percent', label: 'Percent off', kind: 'number', decimals: 2 },
    { name: 'description', label: 'Description', hint: 'Students see it.' },
    {
      name: 'expiresAt',
      label: 'Last day',
      hint: 'In Indian time. A day that has passed ends the coupon.',
      kind: 'date',
    },
    { name: 'usesPerStudent', label: 'Uses for each student', kind: 'number' },
    {
      name: 'planIds',
      label: 'Only for these plans',
      optional: true,
      kind: 'several',
      choices: plans.map(({ id, name }) => ({ value: id, label: name })),
    },
    { name: 'advertised', label: 'Listed on the payment page', kind: 'switch' },
  ];
  return (
    <Stack>
      <Group justify="space-between">
        <SearchFilter label="Find by the start of a code" />
        <FormButton
          label="Add a coupon"
          variant="filled"
          fields={[{ name: 'code', label: 'Code' }, ...fields]}
          initial={{ revision: 0, usesPerStudent: 1 }}
          save={save}
        />
      </Group>
      <PagedList query={query} what="the coupons" empty={EMPTY}>
        {(coupons) => (
          <DataTable
            label="Coupons"
            rows={coupons}
            columns={COLUMNS}
            keyOf={({ code }) => code}
            linkOf={({ code }) => filters.linkTo({ coupon: code })}
          />
        )}
      </PagedList>
      {open && (
        <FormDialog
          title={open.code}
          fields={fields}
          initial={{ ...open, expiresAt: istDay(open.expiresAt) }}
          save={save}
          onClose={() => filters.set({ coupon: '' })}
        />
      )}
    </Stack>
  );
}
