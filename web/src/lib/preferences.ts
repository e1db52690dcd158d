import { VIDEO_HEIGHTS } from '#shared/content/media/keys';
import { msg } from '#shared/text/messages';
import { storedAtom } from './stored';

/** Both lists are stored by `code`, which counts from 1. */
export const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 2].map((rate, index) => ({
  code: index + 1,
  label: `${rate}x`,
  rate,
}));

export const QUALITIES = [undefined, ...VIDEO_HEIGHTS].map((height, index) => ({
  code: index + 1,
  label: height ? `${height}p` : msg('Auto'),
  height,
}));

export const speedAtom = storedAtom('playback-speed', 3);
export const qualityAtom = storedAtom('playback-quality', 1);
/** On from the start if the browser has been asked to save data. */
export const dataSaverAtom = storedAtom(
  'playback-data-saver',
  !import.meta.env.SSR && !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData,
);
export const audioOnlyAtom = storedAtom('playback-audio-only', false);
export const autoplayNextAtom = storedAtom('playback-autoplay-next', true);
export const captionsAtom = storedAtom('playback-captions', false);
export const darkThemeAtom = storedAtom(
  'dark-theme',
  !import.meta.env.SSR && matchMedia('(prefers-color-scheme: dark)').matches,
);

export const rateOf = (code: number) => SPEEDS[code - 1]?.rate ?? 1;

/** Undefined for Auto. */
export const heightOf = (code: number) => QUALITIES[code - 1]?.height;
