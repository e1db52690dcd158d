import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { DoubtSummary } from '#shared/teaching/doubts/fields';
import { t } from '#shared/text/messages';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import { timeAgo } from '@/lib/format';
import { placeLabel, StatusTag } from './labels';
import classes from './doubts.module.css';

export const DoubtExcerpt = ({ text }: { text: string }): ReactNode =>
  text ? <Excerpt text={text} /> : t('A photo');

export function DoubtRow({ doubt, to }: { doubt: DoubtSummary; to: string }) {
  return (
    <Link to={to} className={classes.row}>
      <Group justify="space-between" gap="xs">
        <StatusTag {...doubt} />
        <Text size="xs" c="dimmed">
          {t('Asked {when}', { when: timeAgo(doubt.askedAt) })}
        </Text>
      </Group>
      <div>
        <DoubtExcerpt text={doubt.text} />
      </div>
      <Text size="xs" c="dimmed">
        {[doubt.where.courseName, placeLabel(doubt)].filter(Boolean).join(' · ')}
      </Text>
    </Link>
  );
}
