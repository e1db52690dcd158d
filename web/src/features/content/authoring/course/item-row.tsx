import { Anchor, Group, Text } from '@mantine/core';
import {
  IconBrandYoutube,
  IconFileText,
  IconListCheck,
  IconPlayerPlay,
  IconPresentation,
  IconStopwatch,
} from '@tabler/icons-react';
import { useAtomValue } from 'jotai';
import { Link } from 'react-router-dom';
import type { StudioItem } from '#shared/content/authoring/api';
import { isAssessment } from '#shared/content/catalog/ids';
import { pluralize } from '#shared/pluralize';
import { nameOfLanguage } from '#shared/text/content-languages';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { formatClockTime, formatDateTime } from '@/lib/format';
import { useFilters } from '@/lib/use-filters';
import { Label } from '../labels';
import { uploadsAtom } from '../uploads/queue';

const ICONS = {
  lecture: IconPlayerPlay,
  notes: IconFileText,
  slides: IconPresentation,
  quiz: IconListCheck,
  test: IconStopwatch,
};
const NOUNS = { lecture: '', notes: 'Notes', slides: 'Slides', quiz: 'Quiz', test: 'Test' };

export const titleOf = ({ kind, fields }: StudioItem) =>
  kind === 'lecture' ? fields.name : `${NOUNS[kind]}: ${fields.name}`;

const testFacts = ({ outline, fields: { opensAt } }: NonNullable<StudioItem['test']>) => [
  pluralize(outline.questionCount, 'question'),
  pluralize(outline.maxMarks, 'mark'),
  pluralize(outline.minutes, 'minute'),
  opensAt && `from ${formatDateTime(opensAt)}`,
];

export const factsOf = ({
  fields,
  startSeconds,
  durationSeconds,
  pages,
  captions,
  levels,
  test,
}: StudioItem) =>
  [
    fields.youtube && (startSeconds ? `YouTube from ${formatClockTime(startSeconds)}` : 'YouTube'),
    durationSeconds && formatClockTime(durationSeconds),
    pages && pluralize(pages, 'page'),
    ...captions.map(({ language }) => `${nameOfLanguage(language)} captions`),
    ...(test ? testFacts(test) : []),
    ...levels.map(({ level, questionCount }) => `Level ${level} asks ${questionCount}`),
  ]
    .filter(Boolean)
    .join(' · ');

export function ItemState({ item: { id, kind, ready, upload } }: { item: StudioItem }) {
  const sending = useAtomValue(uploadsAtom).find(
    ({ target, status }) => target.id === id && target.slot === 'video' && status !== 'failed',
  );
  if (sending) return <Label color="blue">Uploading {Math.floor(sending.percent)}%</Label>;
  if (upload?.error) return <Label color="red">Failed</Label>;
  if (upload)
    return (
      <Label color="blue">
        {upload.percent === undefined ? 'Checking' : `Transcoding ${upload.percent}%`}
      </Label>
    );
  return ready ? null : <Label color="orange">{isAssessment({ kind }) ? 'No questions' : 'No video'}</Label>;
}

export function ItemRow({ item }: { item: StudioItem }) {
  const filters = useFilters();
  const Symbol = item.fields.youtube ? IconBrandYoutube : ICONS[item.kind];
  return (
    <>
      <Symbol
        size={20}
        color="var(--mantine-color-dimmed)"
        style={{ flex: 'none', marginRight: 6 }}
        aria-hidden
      />
      <Group flex={1} miw={0} gap={4} justify="space-between" py={6}>
        <Anchor
          component={Link}
          to={item.test ? bankPath(item.id) : filters.linkTo({ item: item.id })}
          c="inherit"
          flex="1 1 9rem"
          miw={0}
          className="breakable"
        >
          <Text fw={500}>{titleOf(item)}</Text>
          <Text size="sm" c={item.upload?.error ? 'var(--mantine-color-error)' : 'dimmed'}>
            {item.upload?.error ?? factsOf(item)}
          </Text>
        </Anchor>
        <Group gap={4}>
          <ItemState item={item} />
          {item.fields.paid && <Label color="teal">Paid</Label>}
        </Group>
      </Group>
    </>
  );
}
