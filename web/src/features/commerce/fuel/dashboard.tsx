import { Button, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { Subscription } from '#shared/commerce/fuel/api';
import { RENEWAL_DAYS } from '#shared/commerce/fuel/rules';
import { twoDigits } from '#shared/content/catalog/ids';
import { DEFAULT_WORDS } from '#shared/discovery/site/words';
import { msg, t } from '#shared/text/messages';
import { PlanArt } from '@/features/commerce/plans/plan-art';
import { formatDate } from '@/lib/format';
import { site } from '@/lib/site';
import { Tag } from '@/ui/tag';
import { BadgePicker } from './badge-picker';

const ARC = 'M20 100a80 80 0 0 1 160 0';

function Gauge({ daysLeft, totalDays }: Subscription) {
  const remaining = Math.min(100, (100 * daysLeft) / totalDays);
  const color = daysLeft > RENEWAL_DAYS ? 'teal' : 'red';
  return (
    <Paper withBorder radius="lg" p="md" ta="center">
      <Title order={2} size="h3">
        {t('{fuel} remaining', { fuel: site.brand.words.fuel })}
      </Title>
      <svg viewBox="0 0 200 114" width="220" fill="currentColor" textAnchor="middle">
        <title>{t('{daysLeft} of {totalDays} days left', { daysLeft, totalDays })}</title>
        <g fill="none" strokeWidth="16" strokeLinecap="round">
          <path d={ARC} stroke="var(--color-line)" />
          {daysLeft > 0 && (
            <path
              d={ARC}
              pathLength={100}
              strokeDasharray={`${remaining} 200`}
              stroke={`var(--mantine-color-${color}-7)`}
            />
          )}
        </g>
        <text x="100" y="84" fontSize="38" fontWeight="700">
          {twoDigits(daysLeft)}
        </text>
        <text x="100" y="104" fontSize="13" fill="var(--mantine-color-dimmed)">
          {t('of {totalDays} days', { totalDays })}
        </text>
      </svg>
    </Paper>
  );
}

function Status({ plan, name, running, expiresAt, purchasedAt, renewalOpen }: Subscription) {
  const isFuel = site.brand.words.fuel === DEFAULT_WORDS.fuel;
  const [ends, ended] = isFuel
    ? [msg('Empties on {date}'), msg('Emptied on {date}')]
    : [msg('Ends on {date}'), msg('Ended on {date}')];
  return (
    <Paper withBorder radius="lg" p="md">
      <Stack h="100%" justify="center" gap="sm">
        <Group gap="sm">
          <PlanArt plan={{ id: plan, name, kind: 'fuel' }} size={44} />
          <Title order={2} size="h3">
            {name}
          </Title>
          <Tag tone={running ? 'teal' : 'red'}>{running ? t('Running') : t('Expired')}</Tag>
        </Group>
        <div>
          <Text fw={600} c={running ? 'var(--color-done)' : 'var(--mantine-color-error)'}>
            {t(running ? ends : ended, { date: formatDate(expiresAt) })}
          </Text>
          <Text size="sm" c="dimmed">
            {t('Purchased on {date}', { date: formatDate(purchasedAt) })}
          </Text>
          {running && renewalOpen && (
            <Text size="sm">{t('A new plan starts when this one ends, so you lose no day.')}</Text>
          )}
        </div>
        {renewalOpen && (
          <Button component={Link} to="/fuel" state={{ refuel: true }}>
            {isFuel ? t('Re-fuel') : t('Renew')}
          </Button>
        )}
      </Stack>
    </Paper>
  );
}

export function Dashboard({ subscription }: { subscription: Subscription }) {
  return (
    <Stack>
      <Title>{t('Your {fuel}', { fuel: site.brand.words.fuel })}</Title>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Gauge {...subscription} />
        <Status {...subscription} />
      </SimpleGrid>
      <BadgePicker {...subscription} />
    </Stack>
  );
}
