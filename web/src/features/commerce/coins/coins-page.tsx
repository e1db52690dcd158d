import { Group, Stack, Text, Title } from '@mantine/core';
import type { CoinPackOffer } from '#shared/commerce/plans/api';
import { t } from '#shared/text/messages';
import { Offers } from '@/features/commerce/orders/offers';
import { useCoinPacks } from '@/features/commerce/plans/queries';
import { Faq } from '@/features/community/support/faq';
import { formatCount } from '@/lib/format';
import { useUserId } from '@/lib/me';
import { site } from '@/lib/site';
import { coinsTitle } from '@/lib/words';
import { Coin } from '@/ui/artwork';
import { Balance } from '@/ui/balance';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { CoinHistory } from './coin-history';

const cardContentOf = ({ coins }: CoinPackOffer) => ({
  art: <Coin size={52} />,
  title: formatCount(coins),
  subtitle: site.brand.words.coins,
});

function Coins() {
  const signedIn = !!useUserId();
  return (
    <Page title={coinsTitle()} width="medium">
      <Stack gap={40}>
        <Stack gap="lg">
          <Stack gap={4} align="center" ta="center">
            <Title>{t('Select {coin} Pack', { coin: coinsTitle('coin') })}</Title>
            <Text c="dimmed">
              {t('{coins} buy certificates for selected courses.', { coins: coinsTitle() })}
            </Text>
            {signedIn && (
              <Group gap="xs" mt="xs" px="md" py={6} bdrs="xl" bg="var(--color-surface)">
                <Coin />
                <Text fw={600}>
                  {t('Your balance:')} <Balance format={formatCount} />
                </Text>
              </Group>
            )}
          </Stack>
          <Offers query={useCoinPacks()} faceOf={cardContentOf} />
        </Stack>
        <CoinHistory />
        <Faq topic="coins" />
      </Stack>
    </Page>
  );
}

export default function CoinsPage() {
  return site.features.coins ? <Coins /> : <NotFound />;
}
