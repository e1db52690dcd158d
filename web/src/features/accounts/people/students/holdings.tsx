import { Group, Skeleton, Stack, Text } from '@mantine/core';
import { describeEnd } from '#shared/commerce/products/validity';
import { useIsAdmin } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { Loaded } from '@/ui/loaded';
import { REASON } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { useIdempotentGift } from '@/ui/staff/forms/use-idempotent-gift';
import { Panel } from '@/ui/staff/panel';
import { ChangeButtons, changesFor } from './change-buttons';
import { endFields, readEnd, type TypedEnd } from './end-fields';
import { rowReference, SOURCE_NAMES, statusCell } from './holder-cells';
import { type Choices, productLabel, useChoices, useHeld } from './queries';

function GiveProduct({ userId, products }: { userId: string; products: Choices['products'] }) {
  const giving = useIdempotentGift();
  const choices = products.map((each) => ({ value: each.id, label: productLabel(each) }));
  return (
    <FormButton
      label="Give a product"
      fields={[
        { name: 'productId', label: 'Product', kind: 'one', choices },
        ...endFields("Without it, the product's own validity. A course that has none is for life."),
        { name: 'batch', label: 'Batch', optional: true },
        REASON,
      ]}
      submit="Give"
      save={({
        productId,
        batch,
        reason,
        ...end
      }: TypedEnd & { productId: string; batch?: string; reason: string }) =>
        saveAndRefetch(
          giving((giftId) =>
            staffApi.students.giveProduct({ userId, giftId, productId, batch, reason, until: readEnd(end) }),
          ),
        )
      }
    />
  );
}

/** Hidden in an academy that has only Fuel. */
export function Holdings({ userId }: { userId: string }) {
  const query = useHeld(userId);
  const choices = useChoices().data;
  const isAdmin = useIsAdmin();
  if (!choices?.inUse && !query.data?.items.length) return null;
  return (
    <Panel
      title="Products"
      aside={isAdmin && choices && <GiveProduct userId={userId} products={choices.products} />}
    >
      <Loaded query={query} what="their products" skeleton={<Skeleton h={60} />}>
        {({ items }) => (
          <Stack>
            {items.length === 0 && <Text c="dimmed">They hold no course or bundle.</Text>}
            {items.map((row) => (
              <Stack key={row.id} gap={4}>
                <Group justify="space-between" gap="xs">
                  <Text fw={600} className="breakable">
                    {row.productName}
                  </Text>
                  {statusCell(row)}
                </Group>
                <Text size="sm" c="dimmed" className="breakable">
                  {SOURCE_NAMES[row.source]}, {describeEnd(row.until)}
                  {row.batch && `, in ${row.batch}`}
                </Text>
                {isAdmin && (
                  <ChangeButtons
                    kinds={changesFor([row])}
                    about={row.productName}
                    send={(request) =>
                      staffApi.students.changeRows({ ...request, rows: [rowReference(row)] })
                    }
                  />
                )}
              </Stack>
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
