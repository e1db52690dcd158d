import { Alert, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { Subscription } from '#shared/commerce/fuel/api';
import { t } from '#shared/text/messages';
import { useMe } from '@/lib/me';
import { site } from '@/lib/site';
import { badgeName, BADGES, FuelBadge } from '@/ui/fuel-badge';
import { Portrait } from '@/ui/portrait';
import { useBadge } from './queries';
import classes from './badge-picker.module.css';

function Preview({ badge }: { badge?: number }) {
  const { name, picture } = useMe().data ?? {};
  return (
    <Paper component="section" aria-label={t('Preview')} bg="var(--color-surface)" p="sm">
      <Text size="xs" fw={600} c="dimmed" mb={6}>
        {t('Preview')}
      </Text>
      <Group wrap="nowrap" gap="sm">
        <Portrait name={name} photo={picture} size={40} />
        <div>
          <Group gap={6} fw={600} fz="sm">
            {name} {badge && <FuelBadge number={badge} size={28} />}
          </Group>
          <Text size="sm">{t('This is how your comments will look.')}</Text>
        </div>
      </Group>
    </Paper>
  );
}

export function BadgePicker({ badge, running }: Subscription) {
  const { chosen, choose } = useBadge(badge);
  return (
    <Paper withBorder radius="lg" p="md">
      <Stack gap="sm">
        <div>
          <Title order={2} size="h3" id="badge-title">
            {t('Choose your Badge')}
          </Title>
          <Text size="sm" c="dimmed">
            {t('Badge will be displayed in the comment section')}
          </Text>
        </div>
        {!running && (
          <Alert color="red">
            {t('Your {academy} {fuel} subscription has expired. Please purchase again to use this feature.', {
              academy: site.brand.name,
              fuel: site.brand.words.fuel,
            })}
          </Alert>
        )}
        <fieldset aria-labelledby="badge-title" className={classes.badges} disabled={!running}>
          {BADGES.map(badgeName).map((name, index) => (
            <label key={name} className={classes.badge}>
              <input
                type="radio"
                name="badge"
                aria-label={name}
                checked={chosen === index + 1}
                onChange={() => choose(index + 1)}
              />
              <FuelBadge number={index + 1} size={56} />
            </label>
          ))}
        </fieldset>
        <Preview badge={running ? chosen : undefined} />
      </Stack>
    </Paper>
  );
}
