import { Button, Group } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { getDefaultStore } from 'jotai';
import type { OutlineItem } from '#shared/content/catalog/api';
import type { PublishedAnswer } from '#shared/teaching/doubts/fields';
import { courseIdOf } from '#shared/teaching/doubts/rules';
import { t } from '#shared/text/messages';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { playheadAtom, requestPause, requestSeek } from '@/features/learning/items/playhead';
import { formatClockTime } from '@/lib/format';
import { AnsweredHere } from './answered-here';
import { AskButton } from './ask-button';
import { useOfferIn } from './offer';

const playButtonOf = ({ place: { seconds } }: PublishedAnswer) =>
  seconds !== undefined && (
    <Button
      variant="default"
      leftSection={<IconPlayerPlay size={18} aria-hidden />}
      onClick={() => requestSeek(seconds)}
    >
      {t('Play from {time}', { time: formatClockTime(seconds) })}
    </Button>
  );

export default function LectureDoubts({ lecture: { id: itemId, name } }: { lecture: OutlineItem }) {
  const { mayAsk, hasAnswers } = useOfferIn(courseIdOf({ itemId }));
  if (usePreviewing(itemId) || (!mayAsk && !hasAnswers)) return null;

  function begin() {
    requestPause();
    const seconds = getDefaultStore().get(playheadAtom);
    return { place: { itemId, seconds: seconds && Math.floor(seconds) }, about: { text: name } };
  }

  return (
    <Group gap="xs">
      <AskButton itemId={itemId} begin={begin} />
      <AnsweredHere itemId={itemId} actionOf={playButtonOf} />
    </Group>
  );
}
