import { Group, Highlight, NativeSelect, Paper, Skeleton, Stack, Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useAtomValue } from 'jotai';
import { memo, useEffect, useRef, useState } from 'react';
import type { Sentence } from '#shared/content/media/transcript';
import { foldForSearch } from '#shared/discovery/search/rules';
import type { OpenedItem } from '#shared/learning/items/api';
import { t } from '#shared/text/messages';
import { requestSeek, playheadAtom } from '@/features/learning/items/playhead';
import { formatClockTime } from '@/lib/format';
import { Loaded } from '@/ui/loaded';
import { languageName } from './language-name';
import { useTranscript } from './queries';
import classes from '@/features/learning/items/timed-list.module.css';

// The playhead moves four times a second, and a long lecture has a thousand lines.
const Line = memo(({ start, text, isCurrent, sought }: Sentence & { isCurrent: boolean; sought: string }) => (
  <li>
    <button
      type="button"
      className={classes.line}
      aria-current={isCurrent}
      onClick={() => requestSeek(start)}
    >
      <span className={classes.time}>{formatClockTime(Math.floor(start))}</span>{' '}
      <Highlight span inherit highlight={sought}>
        {text}
      </Highlight>
    </button>
  </li>
));

function Lines({ sentences, sought }: { sentences: Sentence[]; sought: string }) {
  const list = useRef<HTMLOListElement>(null);
  const playhead = useAtomValue(playheadAtom) ?? 0;
  const current = sentences.findLast(({ start }) => start <= playhead + 0.1);
  const shown = sought
    ? sentences.filter(({ text }) => foldForSearch(text).includes(foldForSearch(sought)))
    : sentences;

  // Scrolls only the list, and not while the pointer is over it.
  useEffect(() => {
    const box = list.current;
    const line = box?.querySelector<HTMLElement>('[aria-current=true]');
    if (
      !box ||
      !line ||
      !current ||
      sought ||
      (box.matches(':hover') && matchMedia('(hover: hover)').matches)
    )
      return;
    box.scrollTop = line.offsetTop - box.clientHeight / 3;
  }, [current, sought]);

  if (shown.length === 0)
    return (
      <Text c="dimmed" size="sm" p="xs">
        {t('Those words are not in this transcript.')}
      </Text>
    );
  return (
    <ol ref={list} className={classes.lines}>
      {shown.map((sentence) => (
        <Line
          key={sentence.start + sentence.text}
          {...sentence}
          isCurrent={sentence === current}
          sought={sought}
        />
      ))}
    </ol>
  );
}

export default function Transcript({ captions }: Pick<OpenedItem, 'captions'>) {
  const [url, setUrl] = useState(captions[0]?.url ?? '');
  const [sought, setSought] = useState('');
  return (
    <Paper component="section" aria-label={t('Transcript')} withBorder radius="lg" p="sm">
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap">
          <TextInput
            type="search"
            flex={1}
            aria-label={t('Search the transcript')}
            placeholder={t('Search the transcript')}
            leftSection={<IconSearch size={18} aria-hidden />}
            onChange={(event) => setSought(event.currentTarget.value.trim())}
          />
          {captions.length > 1 && (
            <NativeSelect
              aria-label={t('Transcript language')}
              data={captions.map(({ language, url: value }) => ({
                value,
                label: languageName(language),
              }))}
              value={url}
              onChange={(event) => setUrl(event.currentTarget.value)}
            />
          )}
        </Group>
        <Loaded query={useTranscript(url)} what={t('the transcript')} skeleton={<Skeleton h={220} />}>
          {(sentences) => <Lines sentences={sentences} sought={sought} />}
        </Loaded>
      </Stack>
    </Paper>
  );
}
