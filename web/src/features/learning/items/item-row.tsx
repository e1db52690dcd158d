import { Text } from '@mantine/core';
import {
  IconCircleCheckFilled,
  IconFileText,
  IconHelpHexagon,
  IconPlayerPlay,
  IconPresentation,
  IconStopwatch,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { OutlineItem } from '#shared/content/catalog/api';
import { languageByScript } from '#shared/text/content-languages';
import { msg, t } from '#shared/text/messages';
import { formatClockTime, formatDay } from '@/lib/format';
import { PaidTag } from '@/ui/paid-tag';
import { useOpensAt } from './opens-later';
import classes from './item-row.module.css';

export const KIND_NAMES = {
  lecture: msg('Lecture'),
  notes: msg('Notes'),
  slides: msg('Slides'),
  quiz: msg('Quiz'),
  test: msg('Test'),
};

export const KIND_ICONS = {
  lecture: IconPlayerPlay,
  notes: IconFileText,
  slides: IconPresentation,
  quiz: IconHelpHexagon,
  test: IconStopwatch,
};

interface Props {
  item: OutlineItem;
  label?: string;
  completed: boolean;
  current?: boolean;
  /** Lines under the name. */
  children?: ReactNode;
}

function lengthOf({ durationSeconds, pages }: OutlineItem) {
  if (durationSeconds) return formatClockTime(durationSeconds);
  return pages ? t('{count, plural, one {# page} other {# pages}}', { count: pages }) : undefined;
}

export function ItemRow({
  item,
  label = item.kind === 'lecture' || item.kind === 'test' ? item.name : t(KIND_NAMES[item.kind]),
  completed,
  current,
  children,
}: Props) {
  const Symbol = KIND_ICONS[item.kind];
  const opensAt = useOpensAt(item.id);
  return (
    <Link to={item.path} className={classes.row} aria-current={current ? 'page' : undefined}>
      {completed ? (
        <IconCircleCheckFilled className={classes.done} title={t('Completed')} />
      ) : (
        <Symbol stroke={1.5} aria-hidden />
      )}
      <span className={classes.name} lang={label === item.name ? languageByScript(label) : undefined}>
        {label}
        {children}
      </span>
      <Text span size="xs" c="dimmed" flex="none">
        {opensAt ? t('Opens {date}', { date: formatDay(opensAt) }) : lengthOf(item)}
      </Text>
      <PaidTag item={item} />
    </Link>
  );
}
