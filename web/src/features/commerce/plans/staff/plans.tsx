import { Alert, Group, Skeleton, Stack, Text } from '@mantine/core';
import { formatMoney } from '#shared/commerce/money';
import type { EditedPlan } from '#shared/commerce/plans/staff-api';
import { pluralize } from '#shared/pluralize';
import { site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { coinsTitle, formatCoins } from '@/lib/words';
import { Loaded } from '@/ui/loaded';
import type { Field } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { ListEditor } from '@/ui/staff/forms/list-editor';
import { INCLUDES_GST, toPaise } from './price-fields';
import { newId, usePriceList } from './queries';

const OFFER: Field[] = [
  { name: 'name', label: 'Name' },
  { name: 'price', label: 'Price in rupees', kind: 'number', decimals: 2 },
  INCLUDES_GST,
  { name: 'popular', label: 'Marked as popular', kind: 'switch' },
];

const FUEL: Field[] = [{ name: 'months', label: 'Months', kind: 'number' }, ...OFFER];

const COINS: Field[] = [{ name: 'coins', label: 'Coins', kind: 'number' }, ...OFFER];

/** Prices here are in rupees, as they are typed. */
function describe(plan: EditedPlan, size: string): [string, string] {
  const price = formatMoney(100 * plan.price) + (plan.includesGst ? ' with GST' : '');
  return [plan.name, `${price} for ${size}${plan.popular ? ' · Popular' : ''}`];
}

function PriceList({ plans, revision }: { plans: EditedPlan[]; revision: number }) {
  const inRupees = plans.map((plan) => ({ ...plan, price: plan.price / 100 }));
  const fuel = inRupees.filter((plan) => plan.kind === 'fuel');
  const packs = inRupees.filter((plan) => plan.kind === 'coins');
  const save = (changed: EditedPlan[]) =>
    saveAndRefetch(
      staffApi.selling.putPlans({
        plans: changed.map((plan) => ({ ...plan, price: toPaise(plan.price) })),
        revision,
      }),
    );

  return (
    <Stack gap="xl">
      {revision === 0 && (
        <Alert color="orange" title="These are the sample prices">
          <Group justify="space-between">
            <Text size="sm">They are on sale until you change or keep them.</Text>
            <FormButton
              label="Keep them"
              text="These prices stay on sale."
              fields={[]}
              save={() => save(inRupees)}
            />
          </Group>
        </Alert>
      )}
      <ListEditor
        title={`${site.brand.words.fuel} plans`}
        hint="An order keeps the price that it was quoted."
        add="Add a plan"
        items={fuel}
        fields={FUEL}
        describe={(plan) => describe(plan, pluralize(plan.months, 'month'))}
        save={(changed) =>
          save([
            ...changed.map((plan) => ({ ...plan, kind: 'fuel' as const, id: plan.id || newId('fuel') })),
            ...packs,
          ])
        }
      />
      <ListEditor
        title={`${coinsTitle('coin')} packs`}
        hint={
          site.features.coins ? undefined : 'They are switched off in the Site console, and so not on sale.'
        }
        add="Add a pack"
        items={packs}
        fields={COINS}
        describe={(pack) => describe(pack, formatCoins(pack.coins))}
        save={(changed) =>
          save([
            ...fuel,
            ...changed.map((pack) => ({
              ...pack,
              kind: 'coins' as const,
              id: pack.id || `coins${pack.coins}`,
            })),
          ])
        }
      />
    </Stack>
  );
}

export function Plans() {
  return (
    <Loaded query={usePriceList()} what="the plans" skeleton={<Skeleton h={320} />}>
      {(list) => <PriceList {...list} />}
    </Loaded>
  );
}
