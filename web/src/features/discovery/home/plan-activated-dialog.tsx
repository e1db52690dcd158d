import { Button, Stack, Text } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { Link, useNavigate } from 'react-router-dom';
import type { Pricing } from '#shared/commerce/orders/api';
import { pluralize } from '#shared/pluralize';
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
      title={coins ? `${upperFirst(words.coins)} added` : t('Plan activated')}
      size="24rem"
      onClose={() => void navigate('/home', { replace: true })}
    >
      <Stack align="center" ta="center">
        {coins ? <Coin size={88} /> : <Flask fill={0.8} size={88} />}
        <Text>
          {coins
            ? `${formatCoins(coins)} ${coins === 1 ? 'has' : 'have'} been added to your account.`
            : `Every ${sellsCourses ? `chapter that is marked ${words.fuel}` : 'paid chapter'} is now open to you${plan?.months ? `, with ${pluralize(plan.months, 'month')} of ${words.fuel} added` : ''}.`}
        </Text>
        <Button component={Link} to={coins ? '/coins' : '/fuel'} replace fullWidth data-autofocus>
          {t('View details')}
        </Button>
      </Stack>
    </Dialog>
  );
}
