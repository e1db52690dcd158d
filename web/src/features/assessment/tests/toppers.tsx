import { Switch, Text } from '@mantine/core';
import type { TestOverview } from '#shared/assessment/tests/api';
import { t } from '#shared/text/messages';
import { FormError } from '@/ui/form-error';
import { FiguresTable } from './figures-table';
import { Panel } from './panel';
import { usePreference } from './queries';

export function Toppers({ toppers, candidates = 0 }: TestOverview) {
  if (toppers.length === 0) return null;
  return (
    <Panel title={t('Toppers')} text={t('Of {count, number} ranked', { count: candidates })}>
      <FiguresTable
        label={t('Toppers')}
        columns={[t('Name'), t('Rank'), t('Marks')]}
        rows={toppers.map(({ name, rank, marks }) => [
          name || (
            <Text span inherit c="dimmed" fw={400}>
              {t('Name not shown')}
            </Text>
          ),
          rank,
          marks,
        ])}
      />
    </Panel>
  );
}

export function ShowNameSwitch({ testId, saved }: { testId: string; saved: boolean }) {
  const { chosen, choose, error } = usePreference(testId, 'showName', saved);
  return (
    <>
      <Switch
        size="md"
        color="teal"
        label={t('Show my name if I am a topper')}
        description={t(
          'The list is public: anyone can see it, without logging in. A change shows within a minute.',
        )}
        checked={chosen}
        onChange={() => choose(!chosen)}
      />
      <FormError error={error} />
    </>
  );
}
