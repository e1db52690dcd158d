import { useAtom, useAtomValue } from 'jotai';
import { useState } from 'react';
import { t } from '#shared/text/messages';
import { audioOnlyAtom, dataSaverAtom, heightOf, qualityAtom } from '@/lib/preferences';
import type { Choice } from './controls';
import { levelWithin } from './playback';

const [AUTO, SAVER, AUDIO] = [0, -1, -2];

/** A height is chosen for this lecture alone. The data saver and audio only carry over to the next. */
export function useQuality() {
  const usualHeight = heightOf(useAtomValue(qualityAtom));
  const [savesData, setSavesData] = useAtom(dataSaverAtom);
  const [audioOnly, setAudioOnly] = useAtom(audioOnlyAtom);
  const [chosenHeight, chooseHeight] = useState<number>();
  const maxHeight = (chosenHeight ?? (savesData ? AUTO : usualHeight)) || undefined;

  function onChange(value: number) {
    setAudioOnly(value === AUDIO);
    if (value === AUTO || value === SAVER) setSavesData(value === SAVER);
    chooseHeight(Math.max(value, AUTO));
  }

  function choiceAmong({ heights, hasAudioOnly }: { heights: number[]; hasAudioOnly: boolean }): Choice {
    const options = [
      { value: AUTO, label: t('Auto') },
      ...[...new Set(heights)].filter(Boolean).map((value) => ({ value, label: `${value}p` })),
      ...(heights.length > 1 ? [{ value: SAVER, label: t('Data saver') }] : []),
      ...(hasAudioOnly ? [{ value: AUDIO, label: t('Audio only') }] : []),
    ];
    const height = audioOnly ? heights[0] : maxHeight && heights[levelWithin(heights, maxHeight)];
    const value = audioOnly && hasAudioOnly ? AUDIO : height || (savesData ? SAVER : AUTO);
    return { label: t('Quality'), value, options, onChange };
  }

  return { wanted: { maxHeight, savesData, audioOnly }, choiceAmong };
}
