import { Button, Group, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { PracticeOverview } from '#shared/assessment/practice/api';
import { setPath } from '#shared/assessment/practice/paths';
import { t } from '#shared/text/messages';
import { OverviewFrame } from './overview-frame';
import { SetForm } from './set-form';

function Unfinished({ id, subject, answered, total, isTimed }: NonNullable<PracticeOverview['unfinished']>) {
  return (
    <Group bg="var(--color-surface)" bdrs="lg" p="sm" mb="md" wrap="nowrap" justify="space-between">
      <div>
        <Text fw={600} lh={1.3}>
          {isTimed ? t('Your timed set is running') : t('You have a set to finish')}
        </Text>
        <Text size="sm" c="dimmed">
          {subject} · {t('{count} of {total} done', { count: answered, total })}
        </Text>
      </div>
      <Button component={Link} to={setPath(id)} color="teal" px="md" flex="none">
        {t('Continue')}
      </Button>
    </Group>
  );
}

export default function PracticePage() {
  return (
    <OverviewFrame title={t('Practice')}>
      {(subjects, unfinished) => (
        <>
          {unfinished && <Unfinished {...unfinished} />}
          <SetForm subjects={subjects} />
        </>
      )}
    </OverviewFrame>
  );
}
