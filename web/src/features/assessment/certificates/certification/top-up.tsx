import { Button, Group, Radio, Skeleton, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { formatMoney } from '#shared/commerce/money';
import { t } from '#shared/text/messages';
import { priceNote } from '@/features/commerce/orders/price-note';
import { useCoinPacks } from '@/features/commerce/plans/queries';
import { stepPath } from '@/features/commerce/products/purchase';
import { site } from '@/lib/site';
import { coinsTitle, formatCoins } from '@/lib/words';
import { Loaded } from '@/ui/loaded';

/** Buys a coin pack through the usual checkout, which leads back to `next`. */
export function TopUp({ next }: { next: string }) {
  const navigate = useNavigate();
  const [planId, choose] = useState<string | null>(null);
  const [triedWithout, setTriedWithout] = useState(false);
  return (
    <Loaded
      query={useCoinPacks()}
      what={t('the {coin} packs', { coin: site.brand.words.coin })}
      skeleton={<Skeleton h={280} />}
    >
      {({ plans }) => (
        <Stack gap="xs">
          <Radio.Group
            label={t('Select {coin} Pack', { coin: coinsTitle('coin') })}
            value={planId}
            onChange={choose}
            error={
              triedWithout && !planId && t('*Please select a {coin} pack', { coin: site.brand.words.coin })
            }
          >
            {plans.map(({ id, coins, price }) => (
              <Radio.Card key={id} value={id} p="sm" my={6} radius="md">
                <Group gap="sm">
                  <Radio.Indicator />
                  <Text fw={600} flex={1}>
                    {formatCoins(coins)}
                  </Text>
                  {formatMoney(price)}
                </Group>
              </Radio.Card>
            ))}
          </Radio.Group>
          <Text size="xs" c="dimmed">
            {priceNote(plans)}
          </Text>
          <Button
            color="teal"
            onClick={() =>
              planId ? void navigate(stepPath('/address', { planId, next })) : setTriedWithout(true)
            }
          >
            {t('Add {coins}', { coins: coinsTitle() })}
          </Button>
        </Stack>
      )}
    </Loaded>
  );
}
