import { Group, Text, VisuallyHidden } from '@mantine/core';
import { t } from '#shared/text/messages';
import { formatCount } from '@/lib/format';
import { formatCoins } from '@/lib/words';
import { Coin } from '@/ui/artwork';

export function Price({ coins, was = coins }: { coins: number; was?: number }) {
  if (coins === 0)
    return (
      <Text fw={700} mt={4}>
        {t('Included with the course')}
      </Text>
    );
  return (
    <Group gap={6} mt={4}>
      <Coin size={20} />
      <Text fw={700}>{formatCoins(coins)}</Text>
      {was > coins && (
        <Text component="s" size="sm" c="dimmed" td="line-through">
          <VisuallyHidden>{t('in place of')} </VisuallyHidden>
          {formatCount(was)}
        </Text>
      )}
    </Group>
  );
}
