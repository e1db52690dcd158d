import { Button, Checkbox, List, Stack, Table } from '@mantine/core';
import { useState } from 'react';
import { GRADE_TABLE, isPass } from '#shared/assessment/certificates/grades';
import { testInstructions } from '#shared/assessment/certificates/rules';
import { t } from '#shared/text/messages';
import { site } from '@/lib/site';
import { Dialog } from '@/ui/dialog';
import { FormError } from '@/ui/form-error';

export function Instructions({ count }: { count?: number }) {
  return (
    <List size="sm" spacing={4} listStyleType="disc">
      {testInstructions(site.features.coins)
        .slice(0, count)
        .map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
    </List>
  );
}

export function GradingGuide({ onClose }: { onClose: () => void }) {
  const body = GRADE_TABLE.map(({ grade, from, to }) => [
    grade,
    `${from}-${to}%`,
    isPass(grade) ? t('Yes') : t('No'),
  ]);
  return (
    <Dialog title={t('Grading Guide')} size="24rem" onClose={onClose}>
      <Table
        data={{
          head: [t('Grade'), t('Score'), t('Certificate')],
          body,
          caption: t('Scores are not rounded up: 69.9% is a B.'),
        }}
      />
    </Dialog>
  );
}

interface Props {
  /** The error from the last try to start, for which the box was already ticked. */
  failure: unknown;
  onStart: () => void;
  onClose: () => void;
}

export function InstructionsDialog({ failure, onStart, onClose }: Props) {
  const [hasRead, setHasRead] = useState(!!failure);
  return (
    <Dialog title={t('Test instructions')} onClose={onClose}>
      <Stack>
        <Instructions />
        <Checkbox
          size="md"
          py="xs"
          label={t('I have read the test Instructions.')}
          checked={hasRead}
          onChange={() => setHasRead(!hasRead)}
        />
        <FormError error={failure} />
        <Button disabled={!hasRead} onClick={onStart}>
          {t('START TEST')}
        </Button>
      </Stack>
    </Dialog>
  );
}
