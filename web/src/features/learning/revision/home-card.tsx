import { Box, Button, Group, Text } from '@mantine/core';
import { IconCards } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { RevisionStanding } from '#shared/learning/revision/api';
import { t } from '#shared/text/messages';
import { serverTime } from '@/lib/config';
import { Loaded, type LoadedProps } from '@/ui/loaded';
import { hasUnseenCards, standingAt } from './standing';
import { Streak } from './streak';

function whatIsDue(standing: RevisionStanding) {
  if (hasUnseenCards(standingAt(standing, serverTime()))) return t('Questions are due');
  return standing.due > 0
    ? t('{count, plural, one {# question} other {# questions}} due', { count: standing.due })
    : t('Nothing due today');
}

export default function HomeCard(props: Pick<LoadedProps<RevisionStanding>, 'query' | 'skeleton'>) {
  return (
    <Loaded {...props} what={t('your revision')}>
      {(standing) => (
        <Box component="section" aria-label={t('Revision')} bg="var(--color-surface)" bdrs="lg" px="md">
          <Group wrap="nowrap" gap="sm" mih={84}>
            <IconCards size={36} stroke={1.25} color="var(--mantine-color-anchor)" aria-hidden />
            <Group flex={1} gap={0} display="grid">
              <Text fw={600} lh={1.3}>
                {whatIsDue(standing)}
              </Text>
              <Streak {...standingAt(standing, serverTime())} />
            </Group>
            <Button component={Link} to="/revise" px="md" variant={standing.due > 0 ? 'filled' : 'default'}>
              {t('Revise')}
            </Button>
          </Group>
        </Box>
      )}
    </Loaded>
  );
}
