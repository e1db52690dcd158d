import { Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import { formatMoney } from '#shared/commerce/money';
import type { ListedProduct } from '#shared/commerce/products/api';
import { describeGst, describeProduct } from '#shared/commerce/products/wording';
import { formatCount } from '@/lib/format';
import { site } from '@/lib/site';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { SearchFilter } from '@/ui/staff/search-filter';
import { Tag } from '@/ui/tag';
import { NEW_COURSE, ProductDialog } from './product-dialog';
import { newId, useProductList } from './queries';

function status({ notOnSaleBecause, seatsTaken, maxSeats = Infinity }: ListedProduct) {
  if (!notOnSaleBecause) return seatsTaken < maxSeats ? <Tag>On sale</Tag> : <Tag tone="red">Sold out</Tag>;
  return (
    <Text size="xs" c="dimmed">
      {notOnSaleBecause}
    </Text>
  );
}

const describeSeats = ({ seatsTaken, maxSeats }: ListedProduct) =>
  formatCount(seatsTaken) + (maxSeats ? ` of ${formatCount(maxSeats)}` : '');

const COLUMNS: Column<ListedProduct>[] = [
  { title: 'Product', cell: ({ name }) => name },
  { title: 'Price', cell: ({ price }) => formatMoney(price), numeric: true },
  { title: 'GST', cell: ({ includesGst }) => describeGst(includesGst), wideOnly: true },
  { title: 'Gives', cell: ({ courseIds, validity }) => describeProduct(courseIds, validity), wideOnly: true },
  { title: 'Seats', cell: describeSeats, numeric: true },
  { title: 'Status', cell: status },
];

export function Products() {
  const filters = useFilters();
  const q = filters.get('q').trim().toLowerCase();
  const openId = filters.get('product');
  const open = (product: string) => filters.set({ product });

  function render({ products }: { products: ListedProduct[] }) {
    const found = products.filter(({ name }) => name.toLowerCase().includes(q));
    return (
      <Stack>
        <Group justify="space-between">
          <SearchFilter label="Find by name" />
          <Group gap="xs">
            <Button px="sm" onClick={() => open(NEW_COURSE)}>
              Price a course
            </Button>
            <Button px="sm" variant="default" onClick={() => open(newId('bundle'))}>
              Add a bundle
            </Button>
          </Group>
        </Group>
        {found.length > 0 ? (
          <DataTable
            label="Products"
            rows={found}
            columns={COLUMNS}
            keyOf={({ id }) => id}
            linkOf={({ id }) => filters.linkTo({ product: id })}
          />
        ) : (
          <Message
            icon={IconTag}
            tone="teal"
            title={q ? 'No product has that name' : 'No products'}
            text={`Sell one course or test series, or a bundle of them, beside ${site.brand.words.fuel} or in its place.`}
          />
        )}
        {openId && <ProductDialog key={openId} id={openId} products={products} onClose={() => open('')} />}
      </Stack>
    );
  }

  return (
    <Loaded query={useProductList()} what="the products" skeleton={<Skeleton h={320} />}>
      {render}
    </Loaded>
  );
}
