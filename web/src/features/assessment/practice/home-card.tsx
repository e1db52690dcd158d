import { Button, Group, Text } from '@mantine/core';
import { IconTargetArrow } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { PRACTICE_PATH } from '#shared/assessment/practice/paths';
import { t } from '#shared/text/messages';
import { useOpenSubjects } from '@/features/discovery/site/queries';

export default function HomeCard() {
  const subjects = useOpenSubjects().data?.subjects ?? [];
  return (
    <Group
      component="section"
      aria-label={t('Practice')}
      bg="var(--color-surface)"
      bdrs="lg"
      px="md"
      wrap="nowrap"
      gap="sm"
      mih={84}
    >
      <IconTargetArrow size={36} stroke={1.25} color="var(--mantine-color-anchor)" aria-hidden />
      <Group flex={1} gap={0} display="grid" miw={0}>
        <Text fw={600} lh={1.3}>
          {t('Topic practice')}
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {subjects.map(({ name }) => name).join(', ')}
        </Text>
      </Group>
      <Button component={Link} to={PRACTICE_PATH} px="md" variant="default">
        {t('Practise')}
      </Button>
    </Group>
  );
}
