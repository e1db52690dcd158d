import { Button, Group, Paper, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { Retake } from '#shared/assessment/certificates/api';
import { discountLabel } from '#shared/assessment/certificates/rules';
import { t } from '#shared/text/messages';
import { purchasePath } from '@/features/assessment/grading/paths';
import { serverTime } from '@/lib/config';
import { Price } from './price';

interface Props {
  course: { path: string };
  retake: Retake;
  hasPassed: boolean;
}

export function RetakeCard({ course, retake: { price, fullPrice, expiresAt }, hasPassed }: Props) {
  const [now] = useState(serverTime);
  return (
    <Paper withBorder radius="lg" p="md">
      <Group justify="space-between">
        <div>
          <Title order={2} size="h3">
            {hasPassed ? t('Aim higher') : t('Try again')}
          </Title>
          <Price coins={expiresAt > now ? price : fullPrice} was={fullPrice} />
          <Text size="sm" c="dimmed">
            {fullPrice > 0 ? discountLabel(expiresAt, now) : t('A day after your last test')}
          </Text>
        </div>
        <Button component={Link} to={purchasePath(course)} variant={hasPassed ? 'default' : 'filled'}>
          {hasPassed ? t('Improve grade') : t('Retake test')}
        </Button>
      </Group>
    </Paper>
  );
}
