import { Button, Stack, Text } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { Link, useNavigate } from 'react-router-dom';
import type { Pricing } from '#shared/commerce/orders/api';
import { t } from '#shared/text/messages';
import { useNavigationState } from '@/lib/navigation';
import { useSellsCourses } from '@/lib/products';
import { site } from '@/lib/site';
import { formatCoins } from '@/lib/words';
import { Coin, Flask } from '@/ui/artwork';
import { Dialog } from '@/ui/dialog';

export default function PlanActivatedDialog() {
  const navigate = useNavigate();
  const { plan } = useNavigationState<Pick<Pricing, 'plan'>>();
  const sellsCourses = useSellsCourses();
  const coins = plan?.coins;
  const { words } = site.brand;
  // Leaving replaces the history entry, so that neither a reload nor going back celebrates again.
  return (
    <Dialog
      title={coins ? t('{coins} added', { coins: upperFirst(words.coins) }) : t('Plan activated')}
      size="24rem"
      onClose={() => void navigate('/home', { replace: true })}
    >
      <Stack align="center" ta="center">
        {coins ? <Coin size={88} /> : <Flask fill={0.8} size={88} />}
        <Text>
          {coins
            ? t('{coins} {count, plural, one {has} other {have}} been added to your account.', {
                coins: formatCoins(coins),
                count: coins,
              })
            : t(
                'Every {chapter} is now open to you{count, plural, =0 {} one {, with # month of {fuel} added} other {, with # months of {fuel} added}}.',
                {
                  chapter: t(sellsCourses ? 'chapter that is marked {fuel}' : 'paid chapter', {
                    fuel: words.fuel,
                  }),
                  count: plan?.months ?? 0,
                  fuel: words.fuel,
                },
              )}
        </Text>
        <Button component={Link} to={coins ? '/coins' : '/fuel'} replace fullWidth data-autofocus>
          {t('View details')}
        </Button>
      </Stack>
    </Dialog>
  );
}
