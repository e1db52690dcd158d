import { Group, Stack } from '@mantine/core';
import { IconTicket } from '@tabler/icons-react';
import { describeCouponSize } from '#shared/commerce/orders/quote';
import type { CouponWithUses } from '#shared/commerce/plans/staff-api';
import { istDay, longIstDate } from '#shared/time';
import { serverTime } from '@/lib/config';
import { formatCount } from '@/lib/format';
import { site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { useFilters } from '@/lib/use-filters';
import { toChoices } from '@/ui/staff/choices';
import { type Column, DataTable } from '@/ui/staff/data-table';
import type { Field } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { FormButton } from '@/ui/staff/forms/form-button';
import { PagedList } from '@/ui/staff/paged-list';
import { SearchFilter } from '@/ui/staff/search-filter';
import { Tag } from '@/ui/tag';
import { toPaise } from './price-fields';
import { useCoupons, usePriceList, useProductList } from './queries';

type Edited = Omit<CouponWithUses, 'expiresAt'> & { expiresAt: string; size: 'percent' | 'amount' };

const EMPTY = {
  icon: IconTicket,
  title: 'No coupons',
  text: 'A coupon takes a share or an amount off the price.',
};

function status({ expiresAt, advertised, uses, maxUses = Infinity }: CouponWithUses) {
  if (expiresAt <= serverTime()) return <Tag tone="dark">Expired</Tag>;
  if (uses >= maxUses) return <Tag tone="dark">Used up</Tag>;
  return <Tag>{advertised ? 'Advertised' : 'Unlisted'}</Tag>;
}

const describeUses = ({ uses, isPartial, maxUses }: CouponWithUses) =>
  formatCount(uses) + (isPartial ? '+' : '') + (maxUses ? ` of ${formatCount(maxUses)}` : '');

const COLUMNS: Column<CouponWithUses>[] = [
  { title: 'Code', cell: ({ code }) => code },
  { title: 'Off', cell: describeCouponSize, numeric: true },
  { title: 'Uses', cell: describeUses, numeric: true },
  { title: 'Students', cell: ({ students }) => formatCount(students), numeric: true, wideOnly: true },
  { title: 'Last day', cell: ({ expiresAt }) => longIstDate(expiresAt), wideOnly: true },
  { title: 'Status', cell: status },
];

const save = ({ expiresAt: lastDay, planIds, amount, ...coupon }: Edited) =>
  saveAndRefetch(
    staffApi.selling.putCoupon({
      ...coupon,
      amount: amount && toPaise(amount),
      expiresAt: Date.parse(`${lastDay}T23:59:59.999+05:30`),
      planIds: planIds?.length ? planIds : undefined,
    }),
  );

export function Coupons() {
  const filters = useFilters();
  const q = filters.get('q');
  const query = useCoupons(q);
  const plans = usePriceList().data?.plans ?? [];
  const products = useProductList().data?.products ?? [];
  const open = query.data?.find(({ code }) => code === filters.get('coupon'));
  const fields: Field[] = [
    {
      name: 'size',
      label: 'Kind of discount',
      kind: 'one',
      choices: [
        { value: 'percent', label: 'A percentage' },
        { value: 'amount', label: 'A flat amount' },
      ],
    },
    {
      name: 'percent',
      label: 'Percent off',
      kind: 'number',
      decimals: 2,
      isShown: ({ size }) => size === 'percent',
    },
    {
      name: 'amount',
      label: 'Rupees off',
      hint: 'Off the price as it is stated, with or without GST.',
      kind: 'number',
      decimals: 2,
      isShown: ({ size }) => size === 'amount',
    },
    { name: 'description', label: 'Description', hint: 'Students see it.' },
    {
      name: 'expiresAt',
      label: 'Last day',
      hint: 'In Indian time. A day that has passed ends the coupon.',
      kind: 'date',
    },
    { name: 'usesPerStudent', label: 'Uses for each student', kind: 'number' },
    { name: 'maxUses', label: 'Uses in all', kind: 'number', optional: true },
    {
      name: 'planIds',
      label: products.length > 0 ? 'Only for these plans and products' : 'Only for these plans',
      hint:
        products.length > 0
          ? `With none chosen, it is for every ${site.brand.words.fuel} plan and ${site.brand.words.coin} pack, and no course.`
          : undefined,
      optional: true,
      kind: 'several',
      choices: toChoices([...plans, ...products]),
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
          initial={{
            ...open,
            expiresAt: istDay(open.expiresAt),
            size: open.amount ? 'amount' : 'percent',
            percent: open.percent || undefined,
            amount: open.amount && open.amount / 100,
          }}
          save={save}
          onClose={() => filters.set({ coupon: '' })}
        />
      )}
    </Stack>
  );
}
